<?xml version="1.0"?>
<set version="1">
    <name>Green pawns</name>
</set>
