<?xml version="1.0"?>
<settings version="1">
    <setting key="classic-counters" value="yes"/>
    <setting key="click-clears" value="2"/>
    <setting key="course-offered" value="yes"/>
    <setting key="custom-size" value="6x5x6"/>
    <setting key="digit-colour" value="3"/>
    <setting key="end-boxes" value="no"/>
    <setting key="first-square" value="1"/>
    <setting key="help-bookmarks" value="keys|using-help|first-lesson|learning|"/>
    <setting key="level" value="6x5x6"/>
    <setting key="no-guess" value="yes"/>
    <setting key="no-guess-grade" value="3"/>
    <setting key="player" value="Zoë"/>
    <setting key="practice-kind" value="1"/>
    <setting key="question-marks" value="yes"/>
    <setting key="scale" value="1"/>
    <setting key="scheme" value="2"/>
    <setting key="solved-course-uncover-1" value="yes"/>
    <setting key="square-size" value="32"/>
    <setting key="watch-speed" value="15"/>
    <setting key="win-needs-marks" value="yes"/>
    <setting key="window" value="522 292 236 264 1 0"/>
</settings>
