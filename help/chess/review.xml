<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <topic id="review-menu" for="the Review menu">
    <p>Use this menu to have the computer <link to="review">find the mistakes</link> in a game, and then to
      <link to="try-again">look for the better moves</link> yourself. <link to="analysis">Analysis</link> shows what the
      engine thinks of any position.</p>
    <topic id="review" for="Review game">
      <index term="review"/>
      <ask>analyse my game; analyze; where did I go wrong; why did I lose; find my mistakes and blunders; bad moves</ask>
      <p>The chosen <link to="engine">engine</link> thinks about each move of the main line, for a quarter of a second. You
        can keep playing or look through the game meanwhile. <b>Cancel review</b>, or <b>Esc</b>, stops it and leaves the game as it was.</p>
      <p>It then <link to="evaluation-chart">draws a chart of the game</link>, and marks each move that lowered the player's chances of winning:</p>
      <table>
        <tr><th>Sign</th><th>Verdict</th><th>Drop in the chance of winning (percentage points)</th></tr>
        <tr><td>?!</td><td>Inaccuracy</td><td>5 or more, or a quick checkmate was overlooked</td></tr>
        <tr><td>?</td><td>Mistake</td><td>10 or more</td></tr>
        <tr><td>??</td><td>Blunder</td><td>15 or more</td></tr>
      </table>
      <p>So losing a pawn matters in an even game, but hardly at all when you are a queen ahead. For each marked move, a better
        move is added as a
        <link to="side-lines">variation</link>, and a comment says what went wrong if the reason is simple: a lost piece,
        a fork or a checkmate.</p>
      <p>All this is saved with the game. In the file, the review's comments are always in English. A second review replaces
        the first, and keeps your own comments and signs. The engine looks only a few moves ahead, so it may misjudge a
        sacrifice that pays off much later.</p>
    </topic>
    <topic id="analysis" for="Analysis">
      <index term="analysis"/>
      <ask>what does the engine think; show the best move; engine score; infinite analysis; arrow on the board</ask>
      <p>While you <link to="studying">study</link> a game, this shows the chosen <link to="engine">engine's</link> score and best
        line beside the board, and its best move as a blue arrow. They are updated as you go through the game or try moves.</p>
      <p>The score is in pawns: +1.00 means that White is about a pawn ahead, and a minus sign favors Black. The depth says
        how many <link footnote="half-move">half-moves</link> the engine has looked ahead. It thinks for up to a minute about each
        position, and stops while the window is minimized or hidden.</p>
      <p>Analysis is unavailable while a game is being played, and during Try again.</p>
    </topic>
    <topic id="evaluation-chart" for="the chart of the game">
      <index term="evaluation"/>
      <ask>graph; plot; who is winning; advantage; eval bar</ask>
      <p>The line shows who was winning after each move: White above the middle, Black below it. At the top or bottom edge,
        the game is as good as won. The vertical line marks the position on the board.</p>
      <p>A filled square marks a blunder, an empty square a mistake and a dot an inaccuracy. Click the chart to go to a move.</p>
      <p>The chart appears after a <link to="review">review</link>, and for a file that has another program's evaluations.</p>
    </topic>
    <topic id="try-again" for="Try again">
      <index term="Try again"/>
      <ask>learn from my mistakes; practise; retry a blunder; puzzle; find the better move</ask>
      <p>Goes back to just before a bad move and hides the comments, so that you can look for a better move. A bad move is
        one marked ?!, ? or ??, usually by a <link to="review">review</link>. If the highlighted move is one, you try that.
        Otherwise you try your next bad move.</p>
      <p>Make your move as usual. Any move that is about as good as the engine's is correct, and is kept as a
        <link to="side-lines">variation</link>. If your move is not good enough, the status line says why, and you can try
        another.</p>
      <p><link to="hint">Hint</link> suggests a move, and <b>Esc</b> plays the better move on the board. Choose
        <b>Try again</b> once more for the next bad move.</p>
    </topic>
    <topic id="signs" for="the signs after a move">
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
      <p>Other signs describe the position. <b>=</b> means that it is even. <b>+=</b> means that White is slightly better,
        <b>+/-</b> clearly better and <b>+-</b> winning. <b>=+</b>, <b>-/+</b> and <b>-+</b> mean the same for Black.</p>
      <p>A <link to="review">review</link> marks the bad moves for you. To add a sign yourself, choose
        <link to="comment-dialog">Comment</link>.</p>
    </topic>
    <topic id="record-popup" for="the game record's popup menu">
      <p>Button 2 on a move shows that move, and offers to <link to="comment-dialog">comment</link> on it, to delete its
        <link to="side-lines">variation</link> or make that the main line, to <link to="review">review</link> the game or
        <link to="try-again">try a move again</link>, and to edit the <link to="names-dialog">names</link>.</p>
    </topic>
  </topic>
</book>
