<?xml version="1.0"?>
<settings version="1">
    <setting key="animation-speed" value="10"/>
    <setting key="background-bitmap" value="37f48843b3b46da1.png table.png"/>
    <setting key="clock-increment" value="2"/>
    <setting key="clock-minutes" value="90"/>
    <setting key="clocks" value="yes"/>
    <setting key="flipped" value="yes"/>
    <setting key="help-bookmarks" value="keys|using-help|"/>
    <setting key="level" value="5"/>
    <setting key="light-squares" value="16776960"/>
    <setting key="mark-legal-moves" value="no"/>
    <setting key="piece-set" value="9efa8bec1848b3ab Green pawns"/>
    <setting key="players" value="2"/>
    <setting key="sound-move-file" value="e3794f4fae276874.wav beep.wav"/>
    <setting key="view" value="0"/>
</settings>
