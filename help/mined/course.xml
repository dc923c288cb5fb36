<?xml version="1.0" encoding="UTF-8"?>
<!-- tests/mined/play/exercise_test.cpp solves every exercise. -->
<book version="1" title="Learn to play">
  <topic id="course" title="Learn to play">
    <index term="Learn to play"/>
    <index term="Course"/>
    <index term="Lessons" sub="with exercises"/>
    <ask>tutorial, teach me, training course, interactive lessons</ask>
    <p>Twelve short steps, from the first click to the best guess. Each has <link to="exercises">exercises</link> to play
      right on its page. A tick shows each one that you have solved.</p>
    <steps/>
    <p>The course ends in <link to="course-game">a real game</link>.</p>

    <topic id="course-uncover" title="Step 1: Uncovering">
      <p>Mines are hidden under some of the raised squares. You win by uncovering all the others. To uncover a square,
        click it with the left button. Try it now: the first square of a game is never a mine.</p>
      <exercise goal="best" mines="5">
        H H H H H H H H H H
        H H H H H H H H H H
        H H H H H H H H H H
        H H H H H H H H H H
      </exercise>
      <p>A square touches the eight squares around it, corners included. A blank square touches no mine. In a game its
        neighbours open by themselves; here that is left to you.</p>
      <exercise mines="5">
        H H H H H
        H 0 H H H
        H H H H H
      </exercise>
      <p>Next: <link to="course-number">what a number says</link>.</p>
    </topic>

    <topic id="course-number" title="Step 2: What a number says">
      <p>A number counts the mines that touch its square, corners included. A flag marks a mine that has been found.</p>
      <p>When a number touches as many flags as it counts, it has all its mines. Its other neighbours must be safe.</p>
      <exercise>
        0 0 0 0 0 0
        0 1 1 1 1 1
        0 1 F H H H
      </exercise>
      <p>It works for any number. Which of these has all its flags, and still touches a covered square?</p>
      <exercise>
        H 2 0 2 F H F 2
        H 2 0 2 F 4 F 2
        1 1 0 1 1 2 1 1
      </exercise>
      <p>Next: <link to="course-mark">marking</link>.</p>
    </topic>

    <topic id="course-mark" title="Step 3: Marking">
      <p>Now find the mines yourself. If a 1 touches only one covered square, that square is its mine. Look at corners
        first. To mark a mine with a flag, click it with the right button.</p>
      <exercise goal="mines">
        H 1 0 0 1 H H
        1 1 0 0 1 2 H
        0 0 0 0 0 1 H
      </exercise>
      <p>In the same way, a 2 that touches only two covered squares has a mine in both.</p>
      <exercise goal="mines">
        H 2 0 1 H H H
        H 2 0 1 1 2 H
        H 1 0 0 0 1 H
      </exercise>
      <p>Each flag may complete another number. Mark, uncover, and mark again: most of a game is just this.</p>
      <exercise goal="all">
        0 0 0 0 0 0 0
        1 2 1 2 1 1 0
        H H H H H 1 0
      </exercise>
      <p>Next: <link to="course-clear">clearing around</link>.</p>
    </topic>

    <topic id="course-clear" title="Step 4: Clearing around">
      <p>When a number has all its flags, one move uncovers the rest of its neighbours. Point at the <b>number</b> and
        click both buttons together, or the middle button, or the left button with Shift. By keys, press Space on it.</p>
      <exercise goal="around">
        0 1 F F H H
        0 1 2 2 1 H
        0 0 0 0 1 H
        0 0 0 0 1 H
      </exercise>
      <p>This time, mark the mines first. In a game, be sure of your flags: clearing around a wrong one sets off the
        real mine.</p>
      <exercise goal="around">
        0 1 H H H H H
        0 1 2 H 1 1 1
        0 0 1 1 1 0 0
      </exercise>
      <p>Next: <link to="course-1-1">the pattern 1-1</link>.</p>
    </topic>

    <topic id="course-1-1" title="Step 5: The pattern 1-1">
      <p>When no number decides a square by itself, compare two. The left 1 here has its mine in A or B. The right 1
        touches both, so either way it has its mine too. Its third square, C, is safe.</p>
      <figure alt="Two 1s beside the edge of the board">
        a  b  c! H H
        1+ 1+ 1  2 H
      </figure>
      <p>Look for this wherever a row of 1s starts at an edge.</p>
      <exercise>
        H 2 1 1 1
        H H H H H
      </exercise>
      <p>Here are two edges. What you find there decides the rest.</p>
      <exercise goal="all">
        H H H H H H
        1 1 1 1 1 1
      </exercise>
      <p>The two 1s need not lie along a wall. It is enough that one touches all the covered squares of the other.</p>
      <exercise>
        H H H
        H 1 H
        H 1 H
      </exercise>
      <p>Next: <link to="course-1-2">the pattern 1-2</link>.</p>
    </topic>

    <topic id="course-1-2" title="Step 6: The pattern 1-2">
      <p>A 1 and a 2 side by side share B and C. The 1 allows only one mine there, so the 2 has its other mine in D.
        The shared mine completes the 1, so A is safe.</p>
      <figure alt="A 1 and a 2 under a straight wall">
        H a! b  c  d! H
        1 1  1+ 2+ 2  1
      </figure>
      <p>In short: a mine beyond the 2, and a safe square beyond the 1.</p>
      <exercise goal="all">
        H 2 2 1 2 H
        H H H H H H
      </exercise>
      <p>It holds in either direction.</p>
      <exercise goal="all">
        H H H H H H H H H
        H 2 1 2 2 2 1 2 H
      </exercise>
      <p>Next: <link to="course-1-2-1">the pattern 1-2-1</link>.</p>
    </topic>

    <topic id="course-1-2-1" title="Step 7: The pattern 1-2-1">
      <p>This is 1-2 twice, once from each side. Along a straight wall it always ends the same way: a mine beside each 1,
        and a safe square beside the 2.</p>
      <figure alt="The pattern 1-2-1, solved">
        H= H^ H= H^ H=
        .  1+ 2+ 1+ .
      </figure>
      <p>The ticks are safe squares, and the crosses are mines.</p>
      <exercise goal="all">
        H 2 1 2 1 2 H
        H H H H H H H
      </exercise>
      <p>Learn to see it upright as well.</p>
      <exercise goal="all">
        0 1 H
        0 1 H
        0 2 H
        0 1 H
        0 1 H
      </exercise>
      <p>Next: <link to="course-1-2-2-1">the pattern 1-2-2-1</link>.</p>
    </topic>

    <topic id="course-1-2-2-1" title="Step 8: The pattern 1-2-2-1">
      <p>This too is 1-2 from each side. Now the mines lie beside the two 2s. They complete both 1s, so the rest is
        safe.</p>
      <figure alt="The pattern 1-2-2-1, solved">
        H= H= H^ H^ H= H=
        .  1+ 2+ 2+ 1+ .
      </figure>
      <exercise goal="all">
        H 1 1 2 2 1 1 H
        H H H H H H H H
      </exercise>
      <p>This wall holds both 1-2-1 and 1-2-2-1. Take care not to mix them up.</p>
      <exercise goal="mines">
        H H H H H H H H H H H H
        H 2 1 2 1 1 1 2 2 1 1 H
      </exercise>
      <p>Next: <link to="course-reduce">taking known mines off</link>.</p>
    </topic>

    <topic id="course-reduce" title="Step 9: Taking known mines off">
      <p>What matters is how many mines a number still needs. A 3 that touches two flags acts as a 1, and so does a 2 with
        one flag. Take the flags off each number, and the patterns turn up everywhere. This one is a 1-1 in disguise.</p>
      <exercise>
        H H F 2 0 0
        H 3 F 2 0 0
        H 2 1 1 0 0
      </exercise>
      <p>And here a 1-2 hides at each end of the row of 2s.</p>
      <exercise goal="all">
        1 1 0 0 0 1 1
        F 2 2 2 2 2 F
        H H H H H H H
      </exercise>
      <p>Find this one without a clue.</p>
      <exercise goal="all">
        1 2 3 2 1 1 1
        1 F F F 2 3 F
        1 3 F H H H H
      </exercise>
      <p>Next: <link to="course-chain">chains</link>.</p>
    </topic>

    <topic id="course-chain" title="Step 10: Chains">
      <p>Some squares take three numbers or more. Often you can carry a result along: each square that you decide lets
        another pair of numbers decide the next. Start this one from the left edge.</p>
      <exercise>
        H H H H H H H
        1 1 1 1 1 2 H
      </exercise>
      <p>When no two numbers help, pick a square and suppose that it is a mine. Follow what that does to the numbers
        around it. If one ends up with too many mines or too few, your square is safe.</p>
      <exercise>
        0 0 0 2 F H H H
        1 1 1 2 F 3 2 H
        1 F 1 1 1 1 1 H
      </exercise>
      <p>It finds mines too: suppose that a square is safe. A 3 in a corner, between two 1s, is worth remembering.</p>
      <exercise goal="all">
        H H H H H H H
        H 3 1 1 1 3 H
        H 1 0 0 0 1 H
      </exercise>
      <p>Next: <link to="course-count">counting the mines</link>.</p>
    </topic>

    <topic id="course-count" title="Step 11: Counting the mines">
      <p>You know how many mines a board has. Near the end, take your flags off that total. If no mine is left, every
        other square is safe, even one that no number touches.</p>
      <exercise mines="3">
        0 0 2 F H H
        0 0 3 F H H
        0 0 2 F H H
      </exercise>
      <p>Look for numbers that share no square. If they need all the mines that are left, the other squares are safe.</p>
      <exercise mines="3">
        H H 1 0 0 0
        H H 2 1 0 0
        H 3 F 1 0 0
        H 2 1 1 0 0
      </exercise>
      <p>Here the numbers could be met with one more mine, or with two. The count tells you which.</p>
      <exercise mines="4">
        0 0 1 F H
        0 0 1 3 F
        0 0 0 2 H
        0 0 0 1 H
      </exercise>
      <p>Next: <link to="course-guess">the best guess</link>.</p>
    </topic>

    <topic id="course-guess" title="Step 12: The best guess">
      <p>Sometimes nothing is certain, and you must guess. Then compare the risks. This 1 has one mine among three
        squares. The other two mines are spread over the eleven squares that it does not touch.</p>
      <exercise goal="best" mines="3">
        1 H H H H
        H H H H H
        H H H H H
      </exercise>
      <p>The same board with more mines has another answer.</p>
      <exercise goal="best" mines="7">
        1 H H H H
        H H H H H
        H H H H H
      </exercise>
      <p>Before any guess, look once more. The best guess is the one that you need not make.</p>
      <exercise goal="best" mines="5">
        H H H H H H
        H H H H H H
        1 1 2 H H H
      </exercise>
      <p>Next: <link to="course-game">a real game</link>.</p>
    </topic>

    <topic id="course-game" title="The last step: A real game">
      <p>You now know all that a board can ask of you. A Beginner board has 12 mines among 100 squares, and this time
        nothing stops a wrong move. Start in a corner. Use one number where you can, and two where you must.</p>
      <p><link command="play-beginner">Play a Beginner game now</link></p>
      <p>If you are stuck, press H for a <link to="hint">hint</link>. To get quicker, try
        <link to="practice">Practice</link>. For boards that never need a guess, choose a
        <link to="grades">no-guess grade</link>.</p>
      <p>See <link to="course">which exercises you have solved</link>.</p>
    </topic>

    <topic id="exercises" title="Help for exercises">
      <index term="Exercises"/>
      <p>An exercise is a small board that you play inside the page, with the same buttons as the game. Your task stands
        above it. Nothing that you do there touches your game or your scores.</p>
      <p>A move that can be proved is made, and the answer says why it was right. Your square is then yellow, and the
        numbers that prove it are lit in blue. Other squares that matter get letters.</p>
      <p>A move that was only a guess is not made, even if it might have been lucky. Instead you see a layout of mines
        that fits every number, and in which your move goes wrong.</p>
      <table>
        <tr><th>Key</th><th>Does</th></tr>
        <tr><td>Tab</td><td>Goes to the next exercise or link</td></tr>
        <tr><td>Arrows, Home, End</td><td>Move the cursor</td></tr>
        <tr><td>Space or Enter</td><td>Uncovers, clears around a number, or marks the mine that is shown</td></tr>
        <tr><td>F</td><td>Marks</td></tr>
        <tr><td>H</td><td><b>Show me</b>: explains the easiest move, and leaves it to you</td></tr>
        <tr><td>A</td><td><b>Try again</b>: takes the layout away, or else starts afresh</td></tr>
      </table>
    </topic>
  </topic>

  <topic id="practice" title="Help for Practice">
    <index term="Practice"/>
    <index term="Drills"/>
    <ask>puzzles, train patterns, exercises to get better</ask>
    <p>Deals one position after another, of the <link to="practice-kinds">kind</link> that you choose. Uncover one square
      that you can prove safe. You may mark mines first. The flags that are there already are all right.</p>
    <p>The board, <b>Show me</b> and <b>Try again</b> work as in the <link to="exercises">exercises</link> of
      <link to="course">the course</link>. <b>Next</b> deals another position, and so does Enter once you have solved
      this one. Of a very large board you see a part that holds an answer. The arrow keys and the wheel scroll it, and
      Shift with the wheel goes sideways.</p>
    <p>The lists at the left show <link to="practice-results">your results</link>. Practice never touches your high
      scores. A game of yours that is under way is <link to="pause">paused</link> when it opens.</p>
    <topic id="practice-kinds" title="Help for the kinds of practice">
      <index term="Mistakes" sub="practising"/>
      <table>
        <tr><th>Kind</th><th>A safe square follows from</th></tr>
        <tr><td><link to="course-mark">One number</link></td>
          <td>Numbers taken one at a time, with the mines that they prove</td></tr>
        <tr><td><link to="course-1-1">Two numbers</link></td><td>Two numbers together, and from nothing easier</td></tr>
        <tr><td><link to="course-chain">Chain</link></td><td>Three numbers or more, and from nothing easier</td></tr>
        <tr><td><link to="course-count">Count</link></td>
          <td>The total of mines, and not from the numbers alone</td></tr>
      </table>
      <p><b>Mixed</b> deals all four, and more often those that you have been getting wrong.</p>
      <p><b>My mistakes</b> deals positions from your own recent games, in which you guessed though a safe square could
        be proved. One that you miss again comes back often; one that you solve comes back less and less.</p>
    </topic>
    <topic id="practice-results" title="Help for the results of practice">
      <p>The upper list gives, for each kind, how many positions you have tried, the share that you got right, and your
        average time. Select a kind there, and the lower list shows the same for each day, the latest first.</p>
      <p>Only your first answer to a position counts. A guess, a flag that cannot be proved and <b>Show me</b> count as
        misses. A position that you skip does not count, and none counts for more than three minutes.</p>
    </topic>
    <topic id="lose-practice" title="Help for the Practice button" hidden="yes">
      <p>Opens <link to="practice">Practice</link> on the position that you have just lost, as it was before your last
        move and without any flag that cannot be proved. Find a safe square or, if a guess was forced, the safest.</p>
    </topic>
  </topic>
</book>
