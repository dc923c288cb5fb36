<?xml version="1.0"?>
<mined-save version="1" id="1495867421266538630" moved="1798904196645" summary="Custom 5x3x4, 10 squares to uncover">
    <game size="5x3x4" seed="0" time-ms="4330" assisted="yes">010503000320009084160100303002000000033e1f1f04000000033a80014004000000031800000400000001ba207f000200000009f8100f4f</game>
</mined-save>
