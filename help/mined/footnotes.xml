<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <footnote id="3bv" title="3BV">
    The fewest clicks that clear a board without clearing around a number: one for each
    <link footnote="opening">opening</link>, and one for each number that is not next to an opening. It measures how much work a
    board is.
  </footnote>
  <footnote id="3bv-s" title="3BV/s">
    Your speed: the <link footnote="3bv">3BV</link> that you cleared, divided by the time in seconds.
  </footnote>
  <footnote id="opening" title="Opening">
    An area of blank squares that touch. One click uncovers all of it, and the numbers around it.
  </footnote>
  <footnote id="chord" title="Chord">
    A click that <link to="clear-around">clears around</link> a number whose mines are all flagged.
  </footnote>
</book>
