<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-avf">
    <comment>Minesweeper Arbiter replay</comment>
    <icon name="mined"/>
    <!-- AVI video claims this ending too, at the usual weight of 50. -->
    <glob pattern="*.avf" weight="60"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mvf">
    <comment>Minesweeper Clone replay</comment>
    <icon name="mined"/>
    <glob pattern="*.mvf"/>
    <magic><match type="string" offset="0" value="\x11Minesweeper Clone"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-rmv">
    <comment>Viennasweeper replay</comment>
    <icon name="mined"/>
    <glob pattern="*.rmv"/>
    <magic><match type="string" offset="0" value="*rmv"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-evf">
    <comment>Metasweeper replay</comment>
    <icon name="mined"/>
    <glob pattern="*.evf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-rawvf">
    <comment>Minesweeper replay as text</comment>
    <icon name="mined"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rawvf"/>
    <magic><match type="string" offset="0:3" value="RawVF_Version:"/></magic>
  </mime-type>
  <mime-type type="application/x-minesweeper-mbf">
    <comment>Minesweeper board</comment>
    <icon name="mined"/>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-mine">
    <comment>Minesweeper board or position as text</comment>
    <icon name="mined"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
