<?xml version="1.0" encoding="UTF-8"?>
<!-- The glossary also lists the footnotes of the other files. -->
<book version="1">
  <topic id="glossary" title="Glossary">
    <index term="glossary"/>
    <p>The words that players and this book use, from A to Z.</p>
    <glossary/>
  </topic>

  <footnote id="button-1" title="Button 1">
    The left mouse button, or the right one if your desktop is set for the left hand.
  </footnote>
  <footnote id="button-2" title="Button 2">
    The right mouse button, or the left one if your desktop is set for the left hand.
  </footnote>
  <footnote id="build" title="Build">
    To lay cards in order: downward in alternate colors in the <link to="columns">columns</link>, and upward in suit
    on the foundations.
  </footnote>
  <footnote id="court-card" title="Court card">
    A jack, a queen or a king, also called a face card or a picture card.
  </footnote>
  <footnote id="deal" title="Deal">
    One shuffle of the pack as it is laid out. Each has <link to="choose-deal">a number</link>.
  </footnote>
  <footnote id="draw" title="Draw">
    To turn <link to="draw-rule">one or three cards</link> from the stock onto the waste.
  </footnote>
  <footnote id="foundation" title="Foundation">
    One of the <link to="foundations">four piles at the top right</link>, on which each suit is built from ace to
    king.
  </footnote>
  <footnote id="index" title="Index">
    The rank and the suit in a card's corner. It can be <link to="large-index">made larger</link>.
  </footnote>
  <footnote id="pass" title="Pass">
    One trip through the stock. Turning the waste over for <link to="passes-rule">another</link> is also called a
    redeal.
  </footnote>
  <footnote id="rank" title="Rank">
    The place of a card in its suit. From low to high: ace, 2 to 10, jack, queen, king, shown as A, J, Q and K.
  </footnote>
  <footnote id="safe-card" title="Safe card">
    One that no other card can still need to lie on, so that it may <link to="auto-home">go home at once</link>.
  </footnote>
  <footnote id="suit" title="Suit">
    Hearts and diamonds are the red suits; spades and clubs are the black ones.
  </footnote>
  <footnote id="tableau" title="Tableau">
    The seven <link to="columns">columns</link> together.
  </footnote>
  <footnote id="talon" title="Talon">
    Another name for the <link to="stock">stock</link> or, in some books, the waste.
  </footnote>
  <footnote id="vegas" title="Vegas">
    A way of <link to="scoring">scoring</link> in play money: you buy the pack, and are paid for each card at home.
  </footnote>
  <footnote id="winnable" title="Winnable">
    Said of a game that some series of moves wins. The <link to="solver">solver</link> can usually tell.
  </footnote>
</book>
