<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mined.os2chess</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>OS/2 Chess</name>
  <summary>Play chess against the computer or a friend</summary>
  <description>
    <p>
      A remake of the chess of OS/2 Warp, with the look of Presentation Manager and a board in two or
      three dimensions. F1 explains any piece, menu item or field, and the help teaches the rules.
    </p>
    <ul>
      <li>A built-in engine whose first level a beginner can beat, or any UCI engine</li>
      <li>Opens, saves and prints games in PGN</li>
      <li>Your own pieces, colors, backgrounds and sounds</li>
    </ul>
  </description>
  <launchable type="desktop-id">os2chess.desktop</launchable>
  <provides>
    <binary>os2chess</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@RELEASE_DATE@"/>
  </releases>
</component>
