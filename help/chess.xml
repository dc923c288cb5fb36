<?xml version="1.0" encoding="UTF-8"?>
<book version="1" title="Chess" rules="rules">
  <topic id="general" title="About Chess">
    <index term="Chess"/>
    <p><img src="chess/icon-48.png" alt=""/></p>
    <p>Two armies face each other across 64 squares, and each tries to trap the other's king. Play either side
      against the computer, share the board with a friend, or open a game from a file and go through its moves.</p>
    <ul>
      <li>If you are new to chess, read <link to="rules">the rules</link>.</li>
      <li>If you know the game, <link to="playing">Playing Chess</link> shows how to move here.</li>
      <li>The <link to="settings">Settings notebook</link> changes the engine, the view, the pieces, the colors,
        the background and the sounds.</li>
    </ul>
    <p>Press <b>F1</b> on any piece, menu item or field for help on it. Your game is saved automatically after
      every move, and continues when you come back.</p>
  </topic>
  <include file="chess/playing.xml"/>
  <include file="chess/rules.xml"/>
  <include file="chess/advice.xml"/>
  <include file="chess/menus.xml"/>
  <include file="chess/settings.xml"/>
  <include file="common-media.xml"/>
  <include file="common.xml"/>
  <include file="common-install.xml"/>
  <topic id="credits" title="Credits">
    <index term="credits"/>
    <p>This is an independent remake of the Chess that came with OS/2 Warp and its 1994 update. The program,
      its engine, this help, the pieces and the sounds are all new. OS/2 is a trademark of IBM, which is not involved
      in this program.</p>
  </topic>

  <include file="chess/footnotes.xml"/>
  <include file="chess/glossary.xml"/>
  <include file="chess/words.xml"/>
</book>
