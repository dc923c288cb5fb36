<?xml version="1.0" encoding="UTF-8"?>
<!-- Each figure is a whole board. tests/mined/solver/lessons_test.cpp checks what the text says of it. -->
<book version="1" title="Lessons">
  <topic id="lesson-one-number" title="Lesson: one number">
    <index term="Lessons" sub="one number"/>
    <p>A number counts the mines in the eight squares around it, corners included. If it touches just that many
      covered squares, every one of them is a mine.</p>
    <p>As in a <link to="hint">hint</link>, the numbers that prove something are lit in blue. The squares that they
      decide are yellow here. The lit 1 touches only one covered square, so A is a mine.</p>
    <figure alt="A 1 that touches one covered square, across its corner">
      0 0  0  0
      0 1+ 1  1
      0 1  a! H
    </figure>
    <p>Along a straight wall a number touches three covered squares. So a 3 there has three mines.</p>
    <figure alt="A 3 under a straight wall">
      H H! H! H! H
      2 3  3+ 3  2
    </figure>
    <p>Look at the corners of the covered area first: numbers there touch the fewest squares. Mark each mine that
      you find, then see which other numbers it completes. That is the
      <link to="lesson-two-numbers">next lesson</link>.</p>
  </topic>

  <topic id="lesson-two-numbers" title="Lesson: two numbers">
    <index term="Lessons" sub="two numbers"/>
    <index term="Patterns" sub="1-1 and 1-2"/>
    <p>Numbers that stand close together share covered squares. What one says of those squares holds for the other
      too.</p>
    <h>One finds the mine, the other is complete</h>
    <p>The left lit 1 touches only A, so A is a mine. That gives the right lit 1 its mine, so B is safe.</p>
    <figure alt="Two 1s that share a known mine">
      0 0  0  0
      0 1+ 1+ 1
      0 1  a  b!
    </figure>
    <h>1-1 from an edge</h>
    <p>You need not know just where a mine is. The first 1 has its mine in A or B. The second 1 touches both, so
      either way it has its mine, and C is safe.</p>
    <figure alt="Two 1s beside the edge of the board">
      a  b  c! H H
      1+ 1+ 1  2 H
    </figure>
    <h>1-2 along a wall</h>
    <p>The lit 2 needs two mines in B, C and D. The lit 1 allows at most one in B and C, so D is a mine. The 2's other
      mine is in B or C, which completes the 1, so A is safe.</p>
    <figure alt="A 1 and a 2 under a straight wall">
      H a! b  c  d! H
      1 1  1+ 2+ 2  1
    </figure>
    <p>Take the mines that you know off each number, and these patterns turn up everywhere: a 3 that touches two
      known mines acts as a 1. Next: <link to="lesson-chain">a chain of numbers</link>.</p>
  </topic>

  <topic id="lesson-chain" title="Lesson: a chain of numbers">
    <index term="Lessons" sub="a chain of numbers"/>
    <index term="Patterns" sub="1-2-1"/>
    <p>Some squares take three numbers or more. Each link of such a chain is still a small step. A hint lights the
      whole chain, with the numbers that prove any flags on the way, because a flag alone proves nothing.</p>
    <h>Carry a result along</h>
    <figure alt="Four 1s that decide a square between them">
      a  b  c d  e  f! H
      1+ 1+ 1 1+ 1+ 2  H
    </figure>
    <ol>
      <li>The first 1 has its mine in A or B.</li>
      <li>That completes the second 1, so C is safe.</li>
      <li>So the 1 under D has its mine in D or E.</li>
      <li>That completes the 1 under E, so F is safe.</li>
    </ol>
    <h>Suppose the opposite</h>
    <p>Suppose that C were a mine. It would complete both lit 1s, so B and D would be safe. The 2 would then have
      only one mine, which cannot be. So C is safe.</p>
    <figure alt="The pattern 1-2-1 under a straight wall">
      a b  c! d  e
      H 1+ 2+ 1+ H
    </figure>
    <p>This works for any hint: suppose the opposite, and follow the lit numbers until one has too many mines or
      too few. Next: <link to="lesson-count">counting the mines</link>.</p>
  </topic>

  <topic id="lesson-count" title="Lesson: counting the mines">
    <index term="Lessons" sub="counting the mines"/>
    <index term="Counting the mines"/>
    <p>The total of mines is one more number, which touches every square. Near the end of a game it often decides
      what the others cannot. Mark every mine that you can prove, and see how many are left.</p>
    <figure alt="Two 1s that share no square, with A and B between them">
      1+ H a! H 1+
      H  H b! H H
    </figure>
    <p>The two 1s share no square, so between them they have exactly two mines. Neither touches A or B.</p>
    <ul>
      <li>If <b>two</b> mines are left, the 1s use them up. A and B are safe.</li>
      <li>If <b>four</b> are left, the other two have nowhere else to go. A and B are mines.</li>
      <li>If <b>three</b> are left, the count decides nothing.</li>
    </ul>
    <p>The <link to="level-menu">Level menu</link> gives each level's total, and the
      <link to="counter-panel">counter panel</link> takes your flags off it, right or wrong. A hint counts the mines that
      the numbers prove, flagged or not. Next: <link to="lesson-wrong-flag">a wrong flag</link>.</p>
  </topic>

  <topic id="lesson-wrong-flag" title="Lesson: a wrong flag">
    <index term="Lessons" sub="a wrong flag"/>
    <index term="Flags" sub="wrong"/>
    <p>A flag is only your opinion: the game lets you put one anywhere. One wrong flag makes a number look complete,
      and the next square that you uncover beside it may be the real mine.</p>
    <figure alt="A flag beside the real mine">
      0 0  0  0
      0 1+ 1+ 1
      0 1  a  F!
    </figure>
    <p>Here the flag makes A look safe. But the left lit 1 touches only A, so A is a mine. That completes the right
      lit 1, so the flagged square is safe.</p>
    <p>Suspect a flag when a number touches too many, or when it has too few covered squares left for its mines.
      Take off the flags that you cannot prove, and start again from the numbers.</p>
    <p>Hints and <link to="odds">odds</link> never rely on your flags. A hint points out a wrong one before anything
      else, if the numbers prove it wrong. Next: <link to="lesson-guess">when you must guess</link>.</p>
  </topic>

  <topic id="lesson-guess" title="Lesson: when you must guess">
    <index term="Lessons" sub="guessing"/>
    <index term="Guessing"/>
    <p>Sometimes no square can be proved safe. Make sure of that first: go round the whole covered area, and
      <link to="lesson-count">count the mines</link>. Then choose well.</p>
    <h>Compare the risks</h>
    <figure alt="A 1 in a corner, and a square far from it">
      1 a! H H H
      H H  H H H
      H H  H H b!
    </figure>
    <p>The 1 has one mine in three squares, so the risk at A is 33%. The other mines lie among the eleven squares
      that it does not touch. With three mines in all, the risk at B is 2 in 11, or 18%. With seven it is 55%, and A is
      the safer. <link to="odds">Show odds</link> works this out for every square.</p>
    <h>Guess where you will learn something</h>
    <p>A guess that leads nowhere only brings you to the next guess. A corner of the board has just three
      neighbours, so it is the likeliest square to be blank and open an area. That is why a hint may choose a
      square that is a little riskier than the safest.</p>
    <h>Take a coin toss at once</h>
    <figure alt="Two squares walled in by mines">
      a! b! F H
      1  3  F H
      0  1  2 H
    </figure>
    <p>One of A and B is a mine, and no number will ever tell which. The risk is 50% now or later, so you may as well
      find out now.</p>
    <p>If you would rather never guess, play <link to="no-guess">no-guess boards</link>.</p>
  </topic>
</book>
