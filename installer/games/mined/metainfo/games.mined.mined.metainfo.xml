<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mined.mined</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Mined Game</name>
  <summary>Uncover every square that hides no mine</summary>
  <description>
    <p>
      A remake of the 1993 minesweeper for OS/2, with the look of Presentation Manager and the levels
      and timer of MineHunt for RISC OS. F1 explains whatever you point at.
    </p>
    <ul>
      <li>Hints that say why a square is safe, exact odds, and boards that need no guess</li>
      <li>High scores, statistics and replays, including replays from other minesweepers</li>
      <li>Full keyboard play, and every game continues where you left it</li>
    </ul>
  </description>
  <launchable type="desktop-id">mined.desktop</launchable>
  <provides>
    <binary>mined</binary>
    <mediatype>application/x-minesweeper-avf</mediatype>
    <mediatype>application/x-minesweeper-rmv</mediatype>
    <mediatype>application/x-minesweeper-evf</mediatype>
    <mediatype>application/x-minesweeper-rawvf</mediatype>
    <mediatype>application/x-minesweeper-mbf</mediatype>
    <mediatype>application/x-minesweeper-mvf</mediatype>
    <mediatype>application/x-minesweeper-mine</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@RELEASE_DATE@"/>
  </releases>
</component>
