from PySide6.QtGui import QImageReader

from draw_icons import draw_icons


def sides(file):
    reader = QImageReader(str(file))
    found = set()
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        image = reader.read()
        assert image.pixelColor(image.rect().center()).alpha() == 255
        found.add(image.width())
    return found


def test_the_icons_read_back_at_every_size(qapp, tmp_path):
    draw_icons(tmp_path)
    assert sides(tmp_path / "caribstud.ico") == {16, 24, 32, 48, 64, 128, 256}
    assert sides(tmp_path / "caribstud.icns") == {16, 32, 64, 128, 256, 512, 1024}
