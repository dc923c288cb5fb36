<?xml version="1.0"?>
<settings version="1">
    <setting key="animation" value="no"/>
    <setting key="auto-finish" value="no"/>
    <setting key="autoflip" value="no"/>
    <setting key="back" value="5"/>
    <setting key="back-bitmap" value="b72c93d8fd464d91.bmp back.bmp"/>
    <setting key="background-bitmap" value="fdf33a3bc4a4fc1a.png table.png"/>
    <setting key="background-placing" value="0"/>
    <setting key="card-set" value="8fdc8710e94a4f16 Cyan kings"/>
    <setting key="draw-three" value="0"/>
    <setting key="help-bookmarks" value="keys|using-help|"/>
    <setting key="passes" value="1"/>
    <setting key="scoring" value="1"/>
    <setting key="sound-deal-file" value="f23227d1de4f038d.wav beep.wav"/>
    <setting key="sound-flip" value="no"/>
    <setting key="winnable-only" value="yes"/>
</settings>
