<?xml version="1.0"?>
<klondike-statistics version="1">
    <tally draw="1" played="1" won="1" won-with-help="0" streak="1" longest-streak="1" best-ms="3528" fewest-moves="140" best-score="535" vegas-balance="0"/>
    <tally draw="3" played="1" won="0" won-with-help="0" streak="0" longest-streak="0" best-ms="0" fewest-moves="0" best-score="0" vegas-balance="0"/>
    <receipt slot="klondike-1.xml" id="17125795419303780847"/>
</klondike-statistics>
