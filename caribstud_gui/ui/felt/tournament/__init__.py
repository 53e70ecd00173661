"""What a tournament adds to the felt. It is imported only for one."""
