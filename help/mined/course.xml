<?xml version="1.0" encoding="UTF-8"?>
<!-- tests/mined/play/exercise_test.cpp solves every exercise, and tests/mined/solver/lessons_test.cpp checks the
  figures. A solved exercise is remembered by its topic and its place there, so add new ones last. -->
<book version="1" title="Learn to play">
  <topic id="course" title="Learn to play" was="learning, first-lesson">
    <index term="Learn to play"/>
    <index term="Course"/>
    <index term="Lessons"/>
    <index term="Deduction"/>
    <ask>tutorial, teach me, training course, interactive lessons</ask>
    <p>This course teaches you how to tell where the mines are, in twelve short steps. Each step has
      <link to="exercises">exercises</link> that you play on its page. A tick shows each one that you have solved.</p>
    <steps/>
    <p>You can do the whole course <link to="keyboard-play">from the keyboard</link>, or
      <link to="screen-reader-play">with a screen reader</link>.</p>
    <p>After the steps come <link to="course-game">a real game</link> and some tips for
      <link to="strategy">playing well</link>.</p>

    <topic id="course-uncover" title="Step 1: Uncovering">
      <p>Mines are hidden under some of the covered squares. You win by uncovering all the others. To uncover a square,
        click it with the left button, or press Space on it. Try it now: the first square of a game is never a mine.</p>
      <exercise goal="best" mines="5">
        H H H H H H H H H H
        H H H H H H H H H H
        H H H H H H H H H H
        H H H H H H H H H H
      </exercise>
      <p>A square touches the eight squares around it, corners included. A blank square touches no mine. In a game its
        neighbors are uncovered for you. Here, try it yourself.</p>
      <exercise mines="5">
        H H H H H
        H 0 H H H
        H H H H H
      </exercise>
      <p>Next: <link to="course-number">what a number says</link>.</p>
    </topic>

    <topic id="course-number" title="Step 2: What a number says">
      <p>A number counts the mines that touch its square, corners included. A flag shows a mine that has been found.</p>
      <p>When a number touches as many flags as its number says, it has all its mines. Its other neighbors must be
        safe.</p>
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
      <p>Next: <link to="course-mark">flagging mines</link>.</p>
    </topic>

    <topic id="course-mark" title="Step 3: Flagging mines" was="lesson-one-number, lesson-wrong-flag">
      <index term="Flags" sub="wrong"/>
      <p>Now find the mines yourself. If a 1 touches only one covered square, that square is its mine. Look at corners
        first. To flag a mine, click it with the right button, or press F on it.</p>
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
      <p>Each flag may give another number all its mines. Flag, uncover, and flag again: most of a game is just this.</p>
      <exercise goal="all">
        0 0 0 0 0 0 0
        1 2 1 2 1 1 0
        H H H H H 1 0
      </exercise>
      <h>A wrong flag</h>
      <p>A real game lets you put a flag anywhere, so flag only what you are sure of. Here the flag makes A look safe.
        But the highlighted 1 on the left touches no other covered square, so A is its mine. The highlighted 1 on the
        right touches A too, so the flagged square is safe.</p>
      <figure alt="A wrong flag beside the real mine">
        0 0  0  0
        0 1+ 1+ 1
        0 1  a^ F=
      </figure>
      <p>In all these pictures, red is a mine and green is a safe square. The numbers that prove it are blue.</p>
      <p>If the numbers do not add up in a game, remove the flags that you are not sure of, and look again. A
        <link to="hint">hint</link> tells you if the numbers show that a flag is wrong.</p>
      <p>Next: <link to="course-clear">clearing around</link>.</p>
    </topic>

    <topic id="course-clear" title="Step 4: Clearing around">
      <p>When a number has all its flags, you can uncover the rest of its neighbors in one move: <b>click the
        number</b>. This is called clearing around. Clicking it with both buttons or the
        middle button works too, and so does pressing Space on it.</p>
      <exercise goal="around">
        0 1 F F H H
        0 1 2 2 1 H
        0 0 0 0 1 H
        0 0 0 0 1 H
      </exercise>
      <p>This time, flag the mines first. In a game, be sure of your flags. If one is wrong, clearing around uncovers
        the real mine.</p>
      <exercise goal="around">
        0 1 H H H H H
        0 1 2 H 1 1 1
        0 0 1 1 1 0 0
      </exercise>
      <p>Next: <link to="course-1-1">the pattern 1-1</link>.</p>
    </topic>

    <topic id="course-1-1" title="Step 5: The pattern 1-1" was="lesson-two-numbers">
      <index term="Patterns" sub="1-1"/>
      <p>When one number is not enough, compare two. The highlighted 1 at the edge has its mine in A or B. The
        highlighted 1 next to it touches both A and B, so either way it has its mine too. That means its third square, C,
        is safe (green).</p>
      <figure alt="Two 1s beside the edge of the board">
        a  b  c= H H
        1+ 1+ 1  2 H
      </figure>
      <p>Look for this wherever a row of 1s starts at an edge.</p>
      <exercise>
        H 2 1 1 1
        H H H H H
      </exercise>
      <p>This row has an edge at each end. Start from both, and use the numbers that you uncover.</p>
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
      <index term="Patterns" sub="1-2"/>
      <p>The highlighted 1 and 2 both touch B and C. The 1 allows only one mine there, so the 2 must have its other mine
        in D (red). The mine in B or C is all that the 1 needs, so A is safe (green).</p>
      <figure alt="A 1 and a 2 under a straight wall">
        H a= b  c  d^ H
        1 1  1+ 2+ 2  1
      </figure>
      <p>In short: the square beyond the 2 is a mine, and the square beyond the 1 is safe.</p>
      <exercise goal="all">
        H 2 2 1 2 H
        H H H H H H
      </exercise>
      <p>It works in either direction.</p>
      <exercise goal="all">
        H H H H H H H H H
        H 2 1 2 2 2 1 2 H
      </exercise>
      <p>Next: <link to="course-1-2-1">the pattern 1-2-1</link>.</p>
    </topic>

    <topic id="course-1-2-1" title="Step 7: The pattern 1-2-1">
      <index term="Patterns" sub="1-2-1"/>
      <p>This is 1-2 twice, once from each side. Along a straight wall it always ends the same way: a mine beside each 1,
        and a safe square beside the 2.</p>
      <figure alt="The pattern 1-2-1, solved">
        H= H^ H= H^ H=
        .  1+ 2+ 1+ .
      </figure>
      <p>The green ticks are safe squares, and the red crosses are mines.</p>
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
      <index term="Patterns" sub="1-2-2-1"/>
      <p>This too is 1-2 from each side. Now the mines lie beside the two 2s. They give both 1s their mine, so
        the other squares are safe.</p>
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
      <p>Next: <link to="course-reduce">subtracting the flags</link>.</p>
    </topic>

    <topic id="course-reduce" title="Step 9: Subtracting the flags">
      <p>What matters is how many mines a number still needs. A 3 that touches two flags acts as a 1, and so does a 2 with
        one flag. Subtract the flags from each number, and you will see the patterns everywhere. This one is really a 1-1.</p>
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

    <topic id="course-chain" title="Step 10: Chains" was="lesson-chain">
      <index term="Chains"/>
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

    <topic id="course-count" title="Step 11: Counting the mines" was="lesson-count">
      <index term="Counting the mines"/>
      <p>You know how many mines a board has. Near the end, subtract your flags from that total. If no mine is left, every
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
      <p>Here one more mine would fit the numbers, and so would two. The number of mines left tells you which it is.</p>
      <exercise mines="4">
        0 0 1 F H
        0 0 1 3 F
        0 0 0 2 H
        0 0 0 1 H
      </exercise>
      <p>In a game, the <link to="level-menu">Level menu</link> gives each level's total, and the
        <link to="counter-panel">mine counter</link> subtracts your flags for you.</p>
      <p>Next: <link to="course-guess">the best guess</link>.</p>
    </topic>

    <topic id="course-guess" title="Step 12: The best guess" was="lesson-guess">
      <index term="Guessing"/>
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
      <p>Look for a safe square before you guess.</p>
      <exercise goal="best" mines="5">
        H H H H H H
        H H H H H H
        1 1 2 H H H
      </exercise>
      <h>Guess where you will learn something</h>
      <p>A corner of the board has only three neighbors, so it is the most likely square to be blank and open an area.
        That is why a hint may choose a square that is a little riskier than the safest.</p>
      <h>Do not put off a fifty-fifty</h>
      <figure alt="Two squares walled in by mines">
        a! b! F H
        1  3  F H
        0  1  2 H
      </figure>
      <p>One of the yellow squares, A or B, is a mine, and no number will ever tell you which. The risk is 50% now or later, so
        you may as well guess now. If you would rather never guess, play <link to="no-guess">no-guess boards</link>.</p>
      <p>Next: <link to="course-game">a real game</link>.</p>
    </topic>

    <topic id="course-game" title="The last step: A real game">
      <p>You are ready for a real game. A Beginner board has 12 mines among 100 squares, and this time nothing stops a
        wrong move. Choose how you want to play:</p>
      <p><link command="play-no-guess">Play a no-guess game</link>. You can clear the whole board with what you have
        learned, so you never need luck.</p>
      <p><link command="play-beginner">Play an ordinary game</link>. The mines are placed at random, so you may
        sometimes have to guess.</p>
      <p>Later games will be of the same kind, until you change <link to="no-guess">the no-guess option</link>. If you
        are stuck, press H for a <link to="hint">hint</link>.</p>
      <p>Next: <link to="strategy">tips for playing well</link>.</p>
    </topic>

    <topic id="strategy" title="Playing well">
      <index term="Strategy"/>
      <index term="Tips"/>
      <h>To win more often</h>
      <ul>
        <li>Start in a corner. It has only three neighbors, so it is the most likely square to open an area. If you get
          only a number, try another corner.</li>
        <li>Work along the edge of what you have uncovered, and look first at the numbers that touch the fewest covered
          squares.</li>
        <li><link to="course-mark">Flag</link> only what you are sure of. One wrong flag misleads you about every number
          beside it.</li>
        <li>If you are stuck in one place, go to another. You may reach the first place again from the other side.</li>
        <li>Near the end, <link to="course-count">count the mines</link>. <link to="course-guess">Guess</link> only when
          there is no safe square to find.</li>
      </ul>
      <h>To get faster</h>
      <ul>
        <li>Learn the <link to="course-1-1">patterns</link> until you see them without counting.</li>
        <li>Place a flag only where it lets you <link to="clear-around">clear around</link> a number. You can win with
          no flags at all.</li>
        <li><link to="practice">Practice</link> gives you positions to train on, including your own mistakes.</li>
        <li><link to="watch-replay">Watch the replay</link> of a game, and see where you lost time.</li>
      </ul>
      <p>That is the end of the course. See <link to="course">which exercises you have solved</link>.</p>
    </topic>

    <topic id="exercises" for="exercises" hidden="yes">
      <index term="Exercises"/>
      <p>An exercise is a small board that you play inside the page, with the same buttons as the game. Your task is
        written above it, and the field at the bottom of the window explains each move. Exercises do not affect your game
        or your scores.</p>
      <p>A safe square is shown in green, a mine in red, and a square that could be either in yellow. The numbers that
        prove it are highlighted in blue. Other squares that the explanation mentions get letters.</p>
      <p>If your move was a guess, it is not made, even if it might have been lucky. You see an example of how it could
        have gone wrong, and you can try another square.</p>
      <table>
        <tr><th>Key</th><th>Does</th></tr>
        <tr><td>Tab</td><td>Goes to the next exercise or link</td></tr>
        <tr><td>Arrows, Home, End</td><td>Move the cursor</td></tr>
        <tr><td>Space or Enter</td><td>Uncovers, clears around a number, or flags the mine that is shown</td></tr>
        <tr><td>F</td><td>Place or remove a flag</td></tr>
        <tr><td>J, D, G</td><td>Help you to play <link to="screen-reader-play">with a screen reader</link></td></tr>
        <tr><td>Alt+M or H</td><td><b>Show me</b>: explains the easiest move, and leaves it to you</td></tr>
        <tr><td>Alt+A or A</td><td><b>Try again</b>: clears a wrong move, or else starts the exercise again</td></tr>
      </table>
    </topic>
  </topic>

  <topic id="practice" for="Practice">
    <index term="Practice"/>
    <index term="Drills"/>
    <ask>puzzles, train patterns, exercises to get better</ask>
    <p>Gives you one position after another, of the <link to="practice-kinds">kind</link> that you choose. Uncover one
      square that you can prove safe. You may flag mines first. The flags that are already there are all correct.</p>
    <p>The board, <b>Show me</b> and <b>Try again</b> work as in the <link to="exercises">exercises</link> of
      <link to="course">the course</link>. <b>Next</b> gives you another position, and so does Enter once you have solved
      this one. If the board is very large, you see a part that has an answer in it. The arrow keys and the wheel scroll
      it, and Shift with the wheel goes sideways.</p>
    <p>The lists at the left show <link to="practice-results">your results</link>. Practice does not affect your high
      scores. If you are playing a game, it is <link to="pause">paused</link> when Practice opens.</p>
    <topic id="practice-kinds" for="the kinds of practice">
      <index term="Mistakes" sub="practicing"/>
      <table>
        <tr><th>Kind</th><th>A safe square follows from</th></tr>
        <tr><td><link to="course-mark">One number</link></td>
          <td>Numbers taken one at a time, with the mines that they prove</td></tr>
        <tr><td><link to="course-1-1">Two numbers</link></td><td>Two numbers together, and from nothing easier</td></tr>
        <tr><td><link to="course-chain">Chain</link></td><td>Three numbers or more, and from nothing easier</td></tr>
        <tr><td><link to="course-count">Count</link></td> <td>The number of mines left, and not from the numbers
          alone</td></tr>
      </table>
      <p><b>Mixed</b> gives you all four kinds, with more of those that you have been getting wrong.</p>
      <p><b>My mistakes</b> gives you positions from your own recent games, in which you guessed though a safe square
        could be proved. One that you miss again comes back often; one that you solve comes back less and less.</p>
    </topic>
    <topic id="practice-results" for="the results of practice">
      <p>The upper list gives, for each kind, how many positions you have tried, the share that you got right, and your
        average time. Select a kind there, and the lower list shows the same for each day, the latest first.</p>
      <p>Only your first answer to a position counts. A guess, a flag that cannot be proved and <b>Show me</b> count as
        misses. A position that you skip does not count, and none counts for more than three minutes.</p>
    </topic>
    <topic id="lose-practice" for="the Practice button" hidden="yes">
      <p>After a loss, Show me offers this button. It opens <link to="practice">Practice</link> on the position that you
        have just lost, as it was before your last move and without any flag that cannot be proved. Find a safe square or,
        if a guess was forced, the safest.</p>
    </topic>
  </topic>
</book>
