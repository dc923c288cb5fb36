<?xml version="1.0" encoding="UTF-8"?>
<!-- Chinese players' words for pictures and sounds. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <synonyms>背景、壁纸、桌布、底色</synonyms>
  <ask topic="background-page">换背景；换壁纸</ask>
  <ask topic="background-color">更改背景颜色；换桌面颜色；不要绿色</ask>
  <ask topic="background-bitmap">用自己的照片当背景；背景图片</ask>
  <ask topic="background-placing">背景图片重复；拉伸背景</ask>
  <ask topic="sound-page">音效设置；没有声音；听不到声音</ask>
  <ask topic="sound-switch">静音；关闭声音；太吵了；安静</ask>
  <ask topic="sound-event">只关闭一种声音</ask>
  <ask topic="sound-file">自定义音效；换成自己的声音；用MP3</ask>
  <ask topic="set-open">加载图集；载入DLL</ask>
  <ask topic="set-making">自制图集；自己画一套</ask>
  <ask topic="media-files">支持哪些图片格式；支持哪些声音格式</ask>
  <ask topic="menu-bar">菜单不见了；找回菜单栏；隐藏菜单</ask>
</book>
