<?xml version="1.0"?>
<settings version="1">
    <setting key="animation-speed" value="10"/>
    <setting key="background-bitmap" value="290cb75351e8e646.png table.png"/>
    <setting key="clock-increment" value="2"/>
    <setting key="clock-minutes" value="90"/>
    <setting key="clocks" value="yes"/>
    <setting key="flipped" value="yes"/>
    <setting key="help-bookmarks" value="keys|using-help|"/>
    <setting key="level" value="5"/>
    <setting key="light-squares" value="16776960"/>
    <setting key="mark-legal-moves" value="no"/>
    <setting key="piece-set" value="4b36187a811e9536 Green pawns"/>
    <setting key="players" value="2"/>
    <setting key="record-width" value="260"/>
    <setting key="sound-move-file" value="6469595fd7595b73.wav beep.wav"/>
    <setting key="view" value="0"/>
</settings>
