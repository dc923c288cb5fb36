<?xml version="1.0" encoding="UTF-8"?>
<!-- Chinese players' words for Klondike. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <fillers>游戏</fillers>
  <synonyms>发牌堆、牌库、牌堆、底牌、库存</synonyms>
  <synonyms>废牌堆、弃牌堆</synonyms>
  <synonyms>收牌堆、回收区、基础堆、目标区、收牌区、右上角</synonyms>
  <synonyms>暗牌、盖着的牌、扣着的牌、背面朝上</synonyms>
  <synonyms>空列、空位、空格、空档</synonyms>
  <synonyms>翻牌、抽牌、摸牌</synonyms>
  <synonyms>一张、1张、单张</synonyms>
  <synonyms>三张、3张</synonyms>
  <synonyms>移动、挪动、搬动、拖动</synonyms>
  <synonyms>能赢、有解、可解、必胜</synonyms>
  <synonyms>赢不了、无解、死局</synonyms>
  <synonyms>牌背、背面、卡背</synonyms>
  <synonyms>牌面、正面</synonyms>
  <ask topic="main-window">这是什么游戏；游戏简介</ask>
  <ask topic="playing">怎么玩；游戏规则；怎样才算赢；第一次玩；不会玩；游戏目标；从来没玩过；基本玩法；入门；玩法介绍；看不懂</ask>
  <ask topic="table">牌桌布局；各堆牌叫什么</ask>
  <ask topic="stock">怎么翻牌；牌翻完了；左上角的牌；再翻一遍；发牌堆空了；没有新牌了；发新牌</ask>
  <ask topic="waste">翻出来的牌；弃牌堆；下面那张牌拿不出来</ask>
  <ask topic="foundations">A放哪里；右上角四个空位；把收走的牌拿回来；怎么收牌；按花色收</ask>
  <ask topic="columns">什么牌能接什么牌；空列放什么；红黑交替；一次移动多张牌；K放哪里；牌按什么顺序排；整串一起移；同色能接吗；大小顺序；Q J K怎么接</ask>
  <ask topic="refused">为什么这张牌移不动；放不上去；牌弹回来了</ask>
  <ask topic="messages">没牌可走了；无路可走；走不下去了；动不了了；卡死了；找不到能走的；没有能动的牌</ask>
  <ask topic="stock-field">还剩几张牌</ask>
  <ask topic="deal-field">这是第几号牌局；局号；当前编号</ask>
  <ask topic="moves-field">走了多少步</ask>
  <ask topic="score-field">在哪看得分</ask>
  <ask topic="time-field">玩了多久；用时</ask>
  <ask topic="mouse">怎么移动牌；鼠标操作；拖牌</ask>
  <ask topic="keyboard">用键盘玩；不用鼠标</ask>
  <ask topic="screen-reader">盲人能玩吗；读屏；无障碍；语音</ask>
  <ask topic="strategy">技巧；提高胜率；总是输；怎样更容易赢；老是赢不了；先走哪张好</ask>
  <ask topic="resume">保存进度；下次接着玩；关掉后还能继续吗；关机后还在吗；明天再玩；玩到一半</ask>
  <ask topic="solver">每局都能赢吗；有解的比例；作弊</ask>
  <ask topic="lacks">蜘蛛纸牌；空当接龙；别的玩法；偷看暗牌</ask>
  <ask topic="new-game">再来一局；重新发牌；洗牌；换一局；这局不要了；下一局；重来</ask>
  <ask topic="restart">同一局再玩一次；从头再来；重玩这副牌</ask>
  <ask topic="choose-deal">玩指定编号的牌局；和朋友玩同一局；选关；想玩第几局；第100局；输入局号；指定局数</ask>
  <ask topic="deal-number">一共有多少种牌局</ask>
  <ask topic="undo">撤销一步；走错了；放错牌了；刚才那步不算；回到上一步；收回</ask>
  <ask topic="redo">恢复撤销的一步</ask>
  <ask topic="finish">一键收牌；剩下的牌全部收走；全翻开了还要一张张点吗；快速结束；直接完成</ask>
  <ask topic="pause">暂停游戏；让时间停下；离开一会儿；先停一停；有事走开；接电话；牌全扣过去了</ask>
  <ask topic="statistics">查看战绩；我的统计；赢了多少局；赢过几局；玩了几局；输了几局</ask>
  <ask topic="statistics-list">胜率；连胜纪录；最好成绩；最高分；连赢几局；最快用时</ask>
  <ask topic="statistics-reset">清空战绩；统计清零</ask>
  <ask topic="win-dialog">我赢了；胜利画面</ask>
  <ask topic="hint">给个提示；下一步怎么走；卡住了；不知道走哪张；帮我看看；教我走一步；还有哪张能动；求助；找不到能走的；哪张牌能走</ask>
  <ask topic="verdict">这局还能赢吗；是不是死局；还有救吗；是不是没戏了；还有希望吗；能不能通关；这局有解吗</ask>
  <ask topic="last-winnable">哪一步走错了；回到还有救的时候</ask>
  <ask topic="solver-watches">走错时提醒我；走成死局就警告</ask>
  <ask topic="winnable-only">只玩有解的牌局；不要死局；保证能赢</ask>
  <ask topic="table-popup">右键单击牌桌</ask>
  <ask topic="card-popup">右键单击牌</ask>
  <ask topic="send-home">快速收牌；把牌放到右上角</ask>
  <ask topic="pick-up">牌变蓝了；取消选中</ask>
  <ask topic="settings">设置在哪里</ask>
  <ask topic="play-page">更改规则；调难度</ask>
  <ask topic="draw-rule">一次翻一张；一次翻三张；简单一点；太难了；每次发几张；发一张；发三张</ask>
  <ask topic="passes-rule">可以翻几遍；限制翻牌次数；无限循环；最多几轮；只能翻三遍</ask>
  <ask topic="scoring">得分怎么算；为什么扣分；维加斯；赌钱模式；负数金额；怎么得高分；不要计分；奖励分</ask>
  <ask topic="clock-rule">关闭计时；不显示时间</ask>
  <ask topic="autoflip">暗牌自动翻开；手动翻暗牌</ask>
  <ask topic="auto-finish">自动完成；最后自动收牌</ask>
  <ask topic="auto-home">自动收牌；牌自己飞上去</ask>
  <ask topic="faces-page">换牌面；换一副牌；纸牌样式</ask>
  <ask topic="backs-page">换牌背；背面图案</ask>
  <ask topic="back-bitmap">用自己的照片做牌背</ask>
  <ask topic="set-making">自制纸牌</ask>
  <ask topic="look-page">更改外观</ask>
  <ask topic="animation">关闭动画；牌跳来跳去；特效</ask>
  <ask topic="large-index">看不清点数；牌太小；老人眼花；牌上的字太小</ask>
  <ask topic="four-colors">分不清花色；色盲；色弱</ask>
  <ask topic="best-move">点两下自动走</ask>
</book>
