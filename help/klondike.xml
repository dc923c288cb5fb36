<?xml version="1.0" encoding="UTF-8"?>
<book version="1" title="Klondike" rules="playing">
  <topic id="main-window" for="the Klondike window">
    <index term="Klondike"/>
    <img src="klondike/icon-64.png" alt="Playing cards"/>
    <p>Klondike is the card game that most people call solitaire or patience. You win by moving all 52 cards to the four
      foundations, each suit in order from ace to king.</p>
    <p>The window has a menu bar, the <link to="table">table</link> with the cards, and a <link to="fields">status
      bar</link> at the bottom. Point at anything and press F1 to find out what it is.</p>
    <ul>
      <li><link to="playing">Playing Klondike</link> gives the rules.</li>
      <li>Move cards with <link to="mouse">the mouse</link> or <link to="keyboard">the keyboard</link>. You can also play
        with <link to="screen-reader">a screen reader</link>.</li>
      <li><link to="solver">The solver</link> gives hints, and tells you whether you can still win.</li>
      <li>In <link to="settings">Settings</link> you can change the rules, cards, background and sounds.</li>
    </ul>
    <p>You can leave at any time: the game is <link to="resume">saved after every move</link>.</p>
  </topic>
  <include file="klondike/playing.xml"/>
  <include file="klondike/advice.xml"/>
  <include file="klondike/menus.xml"/>
  <include file="klondike/settings.xml"/>
  <include file="common.xml"/>
  <include file="common-install.xml"/>
  <topic id="credits" title="Credits">
    <index term="credits"/>
    <p>This is an independent remake of the Klondike in OS/2 Warp and its 1994 update. Its code, cards, sounds and help
      are new. OS/2 is a trademark of IBM, which has no part in this program.</p>
    <p>Deal numbers below 32000 are the same as in PySolFC. The solver builds on ideas published with the programs Solvitaire
      and lonelybot.</p>
  </topic>

  <include file="klondike/footnotes.xml"/>
  <include file="klondike/glossary.xml"/>
  <include file="klondike/words.xml"/>
</book>
