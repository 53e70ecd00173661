<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  {name}
  {summary}
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Caribbean Stud authors</developer_name>
  <description>
    {p}
  </description>
  <launchable type="desktop-id">caribstud.desktop</launchable>
  <provides>
    <binary>caribstud</binary>
    <binary>caribstud-odds</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
