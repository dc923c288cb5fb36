<?xml version="1.0"?>
<mined-practice version="1">
    <day date="2027-01-02" kind="two" tried="1" right="0" time-ms="1040"/>
</mined-practice>
