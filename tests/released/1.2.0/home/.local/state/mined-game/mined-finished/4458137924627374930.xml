<?xml version="1.0"?>
<mined-finished version="1" date="1798904212" player="">
    <game size="4x2x7" seed="0" time-ms="0" assisted="no">010402000020007f040100101002000000</game>
</mined-finished>
