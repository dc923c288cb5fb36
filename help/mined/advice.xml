<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="refused" title="When nothing happens">
    <index term="Trouble" sub="a click does nothing"/>
    <table>
      <tr><th>What you see</th><th>Why</th></tr>
      <tr><td>A square does not uncover</td><td>Its <link to="square-marked">flag</link> protects it. Remove the flag
        with the right button</td></tr>
      <tr><td>A number does not clear around</td><td>It needs <link to="clear-around">as many flags as its number</link>
        beside it, and no more</td></tr>
      <tr><td>The board is hidden</td><td>The game is <link to="pause">paused</link>. Click it, or press P</td></tr>
      <tr><td>No click works</td><td>The game is over. F2 starts a <link to="new-game">new one</link></td></tr>
      <tr><td>Every mine is flagged, but you have not won</td><td>Flags alone do not win. Uncover the squares that are
        left</td></tr>
      <tr><td>A menu item is grayed</td><td>It does not apply now. Highlight it and press F1 to learn when it does</td></tr>
    </table>
  </topic>

  <topic id="lacks" title="What Mined Game does not have">
    <index term="Sound"/>

    <p>Mined Game makes no sound, so there is none to switch off. It has no time limit and no extra lives, though
      <link to="undo">Undo</link> takes a losing move back. Its boards are always made of squares.</p>
    <p>It is for one player, on Linux, and never uses the network. To compete with a friend, <link to="save-game">save a
      board or a replay</link> and send the file.</p>
  </topic>
</book>
