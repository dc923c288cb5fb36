<?xml version="1.0" encoding="UTF-8"?>
<!-- Chinese players' words for Mined. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <fillers>扫雷、游戏</fillers>
  <synonyms>地雷、炸弹、雷</synonyms>
  <synonyms>格子、方格、方块、砖块</synonyms>
  <synonyms>插旗、标雷、标记、旗子、红旗、小旗、旗帜</synonyms>
  <synonyms>翻开、点开、挖开、揭开、开格</synonyms>
  <synonyms>踩雷、踩到雷、爆炸、炸了、炸死、触雷、点到雷</synonyms>
  <synonyms>雷区、棋盘、盘面、地图</synonyms>
  <synonyms>录像、回放、重播、视频</synonyms>
  <synonyms>概率、几率、机率、可能性</synonyms>
  <synonyms>排行榜、英雄榜、高分榜、排名、榜单、上榜</synonyms>
  <synonyms>定式、公式、套路、口诀</synonyms>
  <synonyms>盲扫、NF、不插旗、无标</synonyms>
  <synonyms>无猜、不用猜、不靠运气、NG</synonyms>
  <synonyms>小人、笑脸、表情</synonyms>
  <synonyms>双击、双键、左右键</synonyms>
  <synonyms>运气、人品、瞎蒙、碰运气</synonyms>
  <synonyms>数字、数目</synonyms>
  <synonyms>概率、机会、风险、百分比</synonyms>
  <ask topic="about">这是什么游戏；游戏简介</ask>
  <ask topic="how-to-play">怎么玩；游戏规则；怎样才算赢；第一次玩；不会玩；游戏目标；从来没玩过；基本玩法；入门；玩法介绍；看不懂</ask>
  <ask topic="adjacent">斜角算不算；对角线；周围八格</ask>
  <ask topic="pictures">图标的含义；各种符号</ask>
  <ask topic="square-covered">这一格安全吗；这格是不是雷</ask>
  <ask topic="square-blank">没有数字的空格；一下开了一大片；点一下全开了；空白区域；自动展开</ask>
  <ask topic="square-number">数字是什么意思；数字代表什么；1 2 3表示什么；数字的颜色；格子上写的数字；格子里的1；格子里的2；格子里的3；4 5 6 7 8；1说明什么；数字告诉我什么；数字的含义</ask>
  <ask topic="square-marked">怎么插旗；标记地雷；取消旗子；拔掉旗子；做记号；做标记；去掉旗子；标记地雷的方法；插不了旗</ask>
  <ask topic="square-question">问号有什么用；格子上出现问号</ask>
  <ask topic="square-exploded">踩到雷了；红色的雷</ask>
  <ask topic="square-wrong">旗子上打叉；打叉的雷；标错了；输了以后旗子上有叉</ask>
  <ask topic="mouse">鼠标操作；右键有什么用；触摸板没有右键；笔记本怎么插旗；左撇子；左键；右键；中键；鼠标怎么用</ask>
  <ask topic="clear-around">双击；左右键同时按；一次翻开周围的格子；快速开格；中键；点数字周围全开；批量翻开</ask>
  <ask topic="keyboard-play">用键盘玩；不用鼠标；方向键操作；键盘插旗；空格键翻开</ask>
  <ask topic="levels">有哪些难度；各级别多少雷；雷区多大</ask>
  <ask topic="resuming">进度会保存吗；下次接着玩；关掉后还能继续吗；自动存档；关机后还在吗；明天再玩；玩到一半</ask>
  <ask topic="assisted">为什么成绩没上榜；成绩不算；算不算作弊；显示有辅助</ask>
  <ask topic="strategy">技巧；怎么扫得更快；提高胜率；总是输；开局先点哪里；提速；怎么成为高手；怎么破纪录；老是炸</ask>
  <ask topic="refused">点了没反应；格子点不开；全插旗了还没赢；菜单是灰的</ask>
  <ask topic="lacks">关闭声音；六边形；有几条命</ask>
  <ask topic="course">新手教程；教我扫雷；学习推理；怎么判断哪里有雷；从哪学起；从零开始学；有没有教学；怎么推理</ask>
  <ask topic="course-mark">怎么找出雷；最基本的推理</ask>
  <ask topic="course-1-1">常见定式；11定式</ask>
  <ask topic="course-1-2">12定式</ask>
  <ask topic="course-1-2-1">121定式；121</ask>
  <ask topic="course-1-2-2-1">1221定式；1221</ask>
  <ask topic="course-reduce">减法原理；化简数字</ask>
  <ask topic="course-chain">反证法；假设法；高级推理</ask>
  <ask topic="course-count">残局；最后几格；利用剩余雷数推理</ask>
  <ask topic="course-guess">必须猜吗；二选一；死猜；五五开；只能靠运气；蒙哪个；两个格子选哪个；怎么猜雷</ask>
  <ask topic="history">以前玩过的游戏；历史对局</ask>
  <ask topic="figures">3BV是什么；3BV/s；效率怎么算</ask>
  <ask topic="figures-ranking">ZiNi是什么；IOE；STNB；RQP</ask>
  <ask topic="figures-window">实时数据；边玩边看点击数</ask>
  <ask topic="high-scores">最好成绩；最快纪录；查看排行榜；最快多少秒；个人最佳；前五名</ask>
  <ask topic="high-scores-reset">清空排行榜；删除最好成绩；删除最快成绩；纪录清零；重置纪录</ask>
  <ask topic="high-score-rankings">盲扫纪录；速度排名</ask>
  <ask topic="statistics">我的统计；查看战绩；玩了多少局；赢了几局；输了几局；数据汇总</ask>
  <ask topic="statistics-summary">胜率；连胜纪录；平均用时；赢的比例；连赢几局</ask>
  <ask topic="statistics-plot">进步曲线；成绩走势图；有没有变快</ask>
  <ask topic="statistics-delete">清空统计；删除历史记录</ask>
  <ask topic="statistics-export">导出到Excel；导出表格；导出成绩</ask>
  <ask topic="statistics-list">前几天玩的那一局；按时间排序</ask>
  <ask topic="replay-viewer">录像播放器；看回放</ask>
  <ask topic="watch-replay">回看刚才那局；上一局的录像</ask>
  <ask topic="replay-steps">暂停录像；逐步播放；逐帧</ask>
  <ask topic="replay-slider">录像快进到某处；拖动进度</ask>
  <ask topic="replay-speed">录像慢放；倍速播放；回放太快；回放太慢；录像速度</ask>
  <ask topic="replay-guesses">哪些是没必要的猜</ask>
  <ask topic="replay-play-on">从录像中途接手</ask>
  <ask topic="open-game">打开文件；打开avf录像；载入别人的录像</ask>
  <ask topic="import">导入以前的录像；批量导入；扫雷网的录像</ask>
  <ask topic="save-game">保存录像；保存到文件；导出录像</ask>
  <ask topic="copy-link">分享这一局；把雷区发给朋友</ask>
  <ask topic="paste-position">求解别的软件的局面</ask>
  <ask topic="new-game">重新开始；再来一局；开新局；换一局；重来；下一局</ask>
  <ask topic="retry">同一局再玩一次；重玩这张图；雷的位置不变；刚才那局重来；再试一次</ask>
  <ask topic="level-menu">更改难度；换级别；太难了；太简单了；换成中级；换成高级；换成初级；选难度</ask>
  <ask topic="level-learn">最简单的级别</ask>
  <ask topic="level-advanced">最难的级别</ask>
  <ask topic="level-hunt-expert">Windows的高级；标准高级；30x16</ask>
  <ask topic="level-common">9x9；Windows的初级</ask>
  <ask topic="level-custom">自定义雷区大小；自己设雷数；更大的雷区；自己定长和宽；几乘几；超大地图；雷少一点；雷多一点；指定行数列数；50乘50；100x100；自己设置大小；改变格子数量</ask>
  <ask topic="custom-mines">最多能放多少雷</ask>
  <ask topic="pause">暂停游戏；让时间停下；离开一会儿；先停一停；有事走开；接电话</ask>
  <ask topic="undo">撤销一步；点错了；踩雷后复活；反悔；刚才那步不算；回到上一步；炸了能救回来吗</ask>
  <ask topic="redo">恢复撤销的一步</ask>
  <ask topic="assist-menu">作弊；外挂；偷看</ask>
  <ask topic="hint">卡住了；给个提示；下一步点哪里；推不出来；没思路；帮我看看；不知道点哪；找不到安全的格子；求助</ask>
  <ask topic="odds">有雷的概率；显示百分比；哪格最安全；是雷的可能性多大；每个位置的风险</ask>
  <ask topic="watch">让电脑自己玩；自动扫雷；电脑替我玩；看电脑怎么扫；机器人演示</ask>
  <ask topic="watch-speed">电脑玩得太快</ask>
  <ask topic="question-marks">关闭问号；开启问号标记</ask>
  <ask topic="no-guess">无猜模式；不想猜；纯逻辑；保证有解；讨厌靠运气；不拼运气；不要二选一；每局都能推出来</ask>
  <ask topic="grades">无猜的难度</ask>
  <ask topic="settings">设置在哪里；选项</ask>
  <ask topic="squares-field">顶上的数字；还剩多少格</ask>
  <ask topic="score-field">得分怎么算；底下的数字</ask>
  <ask topic="counter-mines">还剩几颗雷；雷数变成负数；还有多少雷没找到；剩余雷数；一共几颗雷</ask>
  <ask topic="counter-man">笑脸；上面的小人</ask>
  <ask topic="setting-counters">显示计时器；看不到时间；隐藏计时；显示剩余雷数；没看到秒数；用了多长时间</ask>
  <ask topic="setting-digits">更改计时器颜色</ask>
  <ask topic="win-name">输入名字；更改排行榜上的名字</ask>
  <ask topic="lose-dialog">我为什么输了；怎么就炸了</ask>
  <ask topic="lose-show">我错在哪里</ask>
  <ask topic="hint-dialog">红色绿色黄色的格子；高亮的格子</ask>
  <ask topic="setting-first-square">第一下会踩雷吗；开局保护；首击开空</ask>
  <ask topic="setting-click-clears">左键单击数字就翻开</ask>
  <ask topic="setting-win-marks">必须标出所有雷才赢吗</ask>
  <ask topic="setting-end-boxes">关闭结束时的弹窗；不要弹出对话框</ask>
  <ask topic="setting-square-size">格子太小；放大格子；放大雷区</ask>
  <ask topic="setting-long-press">触摸屏插旗；平板；触屏</ask>
  <ask topic="setting-encoding">名字乱码</ask>
  <ask topic="practice">练习模式；做题训练；专项练习</ask>
  <ask topic="practice-kinds">练习错题；错题本</ask>
  <ask topic="statistics-choose">只看今天的成绩；筛选</ask>
  <ask topic="screen-reader-play">盲人怎么玩；语音朗读</ask>
</book>
