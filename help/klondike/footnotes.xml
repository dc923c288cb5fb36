<?xml version="1.0" encoding="UTF-8"?>
<book version="1">
  <footnote id="stock" title="Stock">
    The face-down pile at the top left, from which you draw more cards.
  </footnote>
  <footnote id="waste" title="Waste">
    The face-up pile beside the stock, where drawn cards lie. Only its top card can be played.
  </footnote>
  <footnote id="run" title="Run of cards">
    Face-up cards in a column that count down in alternating colors, such as a black 8, a red 7 and a black 6. They
    move together.
  </footnote>
</book>
