<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="review-menu" title="Help for the Review menu">
    <p>This menu has the engine <link to="review">go through the game</link> and find its mistakes, and lets you
      <link to="try-again">look for the better moves</link> yourself.</p>
    <topic id="review" title="Help for Review game">
      <index term="review"/>
      <index term="analysis"/>
      <ask>analyse my game; analyze; where did I go wrong; why did I lose; find my mistakes and blunders</ask>
      <p>The chosen <link to="engine">engine</link> thinks about each move of the main line, for a quarter of a second. You
        can step or play meanwhile. <b>Cancel review</b>, or <b>Esc</b>, stops it and leaves the game as it was.</p>
      <p>It then <link to="evaluation-chart">plots the game</link>, and marks each move that threw winning chances away:</p>
      <table>
        <tr><th>Sign</th><th>Verdict</th><th>Chances lost, out of 100</th></tr>
        <tr><td>?!</td><td>Inaccuracy</td><td>5 or more, or a short mate overlooked</td></tr>
        <tr><td>?</td><td>Mistake</td><td>10 or more</td></tr>
        <tr><td>??</td><td>Blunder</td><td>15 or more</td></tr>
      </table>
      <p>So a pawn counts in a level game, but hardly when you are a queen ahead. Each marked move gets the better one as a
        <link to="side-lines">side line</link>, and a sentence if the cause is plain: a piece left hanging, a fork, or a mate
        missed or allowed.</p>
      <p>All this is saved with the game. A second review replaces the first one's verdicts, and leaves your own comments and
        signs alone. The engine looks only a few moves ahead in that time, so it may misjudge a deep sacrifice.</p>
    </topic>
    <topic id="evaluation-chart" title="Help for the chart of the game">
      <index term="evaluation"/>
      <ask>graph; plot; who is winning; advantage; eval bar</ask>
      <p>The line shows who stood better after each move: White above the middle, Black below it. At the edge, the game is
        as good as won. The upright line is the position on the board.</p>
      <p>A full square marks a blunder, a hollow one a mistake and a dot an inaccuracy. Click the chart to go to a move.</p>
      <p>It appears after a <link to="review">review</link>, and for a file that has another program's evaluations.</p>
    </topic>
    <topic id="try-again" title="Help for Try again">
      <index term="Try again"/>
      <ask>learn from my mistakes; practise; retry a blunder; puzzle; find the better move</ask>
      <p>Takes you back to just before a bad move, and hides the notes, so that you can look for a better one. It takes the
        lit move if that is marked with ?!, ? or ??, and otherwise your next such move. It is greyed until a
        <link to="review">review</link> or an annotator has marked one of yours, or a marked move is lit.</p>
      <p>Make your move as usual. Any move that is about as good as the engine's counts, and is kept as a
        <link to="side-lines">side line</link>. If it is not, the status line says why, and you try another.</p>
      <p><link to="hint">Hint</link> helps, <b>Esc</b> shows the answer, and Try again goes on to the next bad move.</p>
    </topic>
    <topic id="signs" title="Help for the signs after a move">
      <index term="signs"/>
      <ask>what does the question mark or exclamation mark mean</ask>
      <table>
        <tr><th>Sign</th><th>The move is</th></tr>
        <tr><td>!!</td><td>Brilliant</td></tr>
        <tr><td>!</td><td>Good</td></tr>
        <tr><td>!?</td><td>Interesting, though perhaps not the best</td></tr>
        <tr><td>?!</td><td>Dubious, or an inaccuracy</td></tr>
        <tr><td>?</td><td>A mistake</td></tr>
        <tr><td>??</td><td>A blunder</td></tr>
      </table>
      <p>Other signs judge the position. With <b>=</b> it is level. With <b>+=</b>, <b>+/-</b> and <b>+-</b>, White is a little
        better, clearly better and winning; <b>=+</b>, <b>-/+</b> and <b>-+</b> say the same of Black.</p>
      <p>A <link to="review">review</link> gives the signs of bad moves, and <link to="comment-dialog">Comment</link> any of the
        six.</p>
    </topic>
    <topic id="record-popup" title="Help for the game record's popup menu">
      <p>Button 2 on a move shows that move, and offers to <link to="comment-dialog">comment</link> on it, to promote or
        delete its <link to="side-lines">side line</link>, to <link to="review">review</link> the game or
        <link to="try-again">try a move again</link>, and to edit the <link to="names-dialog">names</link>.</p>
    </topic>
  </topic>
</book>
