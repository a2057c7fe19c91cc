"""A backup is a zip file that either database can write and read, and that later versions can restore.

It holds `manifest.json` and, for each table, a file with one JSON array a row. The manifest names the migrations that
the tables had, so a restore builds just those tables, fills them, and migrates on from there.
"""
