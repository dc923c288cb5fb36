<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mined.klondike</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Klondike</name>
  <summary>Stack each suit in order, from ace to king</summary>
  <description>
    <p>
      A remake of the solitaire of OS/2 Warp, with the look of Presentation Manager. Draw one card or
      three, with standard, Vegas or no scoring. Point at anything and press F1 for help.
    </p>
    <ul>
      <li>A solver that says whether the game can still be won, and an option for winnable deals only</li>
      <li>Unlimited undo, numbered deals and statistics</li>
      <li>Your own decks, card backs, backgrounds and sounds</li>
    </ul>
  </description>
  <launchable type="desktop-id">klondike.desktop</launchable>
  <provides>
    <binary>klondike</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@RELEASE_DATE@"/>
  </releases>
</component>
