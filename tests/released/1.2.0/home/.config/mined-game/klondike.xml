<?xml version="1.0"?>
<settings version="1">
    <setting key="animation" value="no"/>
    <setting key="auto-finish" value="no"/>
    <setting key="autoflip" value="no"/>
    <setting key="back" value="5"/>
    <setting key="back-bitmap" value="10e1bb6569c788c7.bmp back.bmp"/>
    <setting key="background-bitmap" value="8e8b681dfd936772.png table.png"/>
    <setting key="background-placing" value="0"/>
    <setting key="card-set" value="992d90908359a9d2 Cyan kings"/>
    <setting key="draw-three" value="0"/>
    <setting key="help-bookmarks" value="keys|using-help|"/>
    <setting key="passes" value="1"/>
    <setting key="scoring" value="1"/>
    <setting key="sound-deal-file" value="6a6a783fd5e8788c.wav beep.wav"/>
    <setting key="sound-flip" value="no"/>
    <setting key="winnable-only" value="yes"/>
</settings>
