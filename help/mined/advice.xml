<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="strategy" title="Playing well">
    <index term="Strategy"/>
    <index term="Tips"/>
    <h>To win more often</h>
    <ul>
      <li>Start in a corner. It has only three neighbours, so it is the likeliest square to open an area. If you get
        a lone number, try another corner.</li>
      <li>Work along the edge of what you have uncovered, and look first at the numbers that touch the fewest covered
        squares.</li>
      <li>Mark only what you can prove. One <link to="lesson-wrong-flag">wrong flag</link> spoils every number beside
        it.</li>
      <li>When one place gives you nothing, go to another: you may come back to it from the far side.</li>
      <li>Near the end, <link to="lesson-count">count the mines</link>. <link to="lesson-guess">Guess</link> only when
        nothing can be proved.</li>
    </ul>
    <h>To get faster</h>
    <ul>
      <li>Learn the <link to="lesson-two-numbers">patterns</link> until you see them without counting.</li>
      <li>Set a flag only where it lets you <link to="clear-around">clear around</link> a number. You can win with
        none.</li>
      <li><link to="practice">Practice</link> deals positions to train on, your own mistakes among them.</li>
      <li><link to="watch-replay">Watch the replay</link> of a game, and see where you stood still.</li>
    </ul>
  </topic>

  <topic id="refused" title="When nothing happens">
    <index term="Trouble" sub="a click does nothing"/>
    <table>
      <tr><th>What you see</th><th>Why</th></tr>
      <tr><td>A square does not uncover</td><td>Its <link to="square-marked">flag</link> protects it. Take the flag off
        with the right button</td></tr>
      <tr><td>A number does not clear around</td><td>It needs <link to="clear-around">exactly its count of flags</link>
        beside it</td></tr>
      <tr><td>The board is hidden</td><td>The game is <link to="pause">paused</link>. Click it, or press P</td></tr>
      <tr><td>No click works</td><td>The game is over. F2 starts a <link to="new-game">new one</link></td></tr>
      <tr><td>Every mine is marked, but you have not won</td><td>Flags win nothing: uncover the squares that are
        left</td></tr>
      <tr><td>A menu item is greyed</td><td>It does not apply now. Light it and press F1 to learn when it does</td></tr>
    </table>
  </topic>

  <topic id="lacks" title="What Mined Game does not have">
    <index term="Sound"/>
    <index term="Languages"/>
    <p>Mined Game makes no sound, so there is none to switch off. It has no time limit and no extra lives, though
      <link to="undo">Undo</link> takes a fatal move back. Its boards are always made of squares.</p>
    <p>It is for one player, in English, on Linux, and never uses the network. To compete with a friend,
      <link to="save-game">save a board or a replay</link> and send the file.</p>
  </topic>
</book>
