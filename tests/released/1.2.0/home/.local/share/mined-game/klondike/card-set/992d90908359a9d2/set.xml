<?xml version="1.0"?>
<set version="1">
    <name>Cyan kings</name>
</set>
