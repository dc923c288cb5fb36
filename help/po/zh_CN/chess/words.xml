<?xml version="1.0" encoding="UTF-8"?>
<!-- Chinese players' words for Chess. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <include file="../common-words.xml"/>
  <include file="../common-media-words.xml"/>
  <fillers>游戏、国际象棋</fillers>
  <synonyms>国王、王</synonyms>
  <synonyms>皇后、王后、女王</synonyms>
  <synonyms>城堡、战车、车</synonyms>
  <synonyms>主教、象、相</synonyms>
  <synonyms>骑士、马</synonyms>
  <synonyms>小兵、士兵、卒、兵</synonyms>
  <synonyms>将杀、将死、杀棋、绝杀</synonyms>
  <synonyms>和棋、平局、和局、打平</synonyms>
  <synonyms>提和、求和、议和</synonyms>
  <synonyms>逼和、困毙、无子可动</synonyms>
  <synonyms>易位、换位、移位、入堡</synonyms>
  <synonyms>升变、升级、晋升、变后</synonyms>
  <synonyms>认输、投降、放弃</synonyms>
  <synonyms>着法、走法、招法、棋步</synonyms>
  <synonyms>变着、变招、变化、分支</synonyms>
  <synonyms>评注、注释、批注、备注、笔记</synonyms>
  <synonyms>棋钟、限时、倒计时</synonyms>
  <synonyms>执黑、黑棋、黑方、后手</synonyms>
  <synonyms>执白、白棋、白方</synonyms>
  <synonyms>3D、立体、三维</synonyms>
  <synonyms>2D、平面、二维</synonyms>
  <synonyms>棋局、对局</synonyms>
  <synonyms>提和、讲和、握手言和</synonyms>
  <synonyms>价值、值钱、分值、值几分</synonyms>
  <ask topic="general">这是什么程序；游戏简介</ask>
  <ask topic="playing">怎么走棋；怎么移动棋子；鼠标操作</ask>
  <ask topic="keyboard">用键盘下棋；不用鼠标；输入着法</ask>
  <ask topic="screen-reader">盲人能下吗；读屏；无障碍；语音报棋</ask>
  <ask topic="board">棋盘坐标；边上的字母和数字</ask>
  <ask topic="marks">棋盘上的圆点；黄色格子；王发红光</ask>
  <ask topic="game-record">着法列表；走棋记录</ask>
  <ask topic="player-strip">被吃掉的棋子；吃了哪些子</ask>
  <ask topic="status-line">轮到谁走</ask>
  <ask topic="popups">右键菜单</ask>
  <ask topic="refused">为什么不能走；棋子走不动；棋子弹回来；电脑不走棋</ask>
  <ask topic="rules">国际象棋规则；不会下；怎么玩；棋子怎么摆；谁先走；棋子的价值；从来没下过；基本下法；入门；零基础；每个棋子怎么走；哪个棋子更值钱；车马象各值几分；开局摆法</ask>
  <ask topic="king">王怎么走；国王的走法；王能走几格；王能吃子吗</ask>
  <ask topic="queen">后怎么走；皇后的走法；最厉害的棋子；后能走几格</ask>
  <ask topic="rook">车怎么走；城堡的走法；车能走几格；车能斜走吗</ask>
  <ask topic="bishop">象怎么走；主教的走法；象能过河吗；象能走几格；象走田吗；斜着走的棋子</ask>
  <ask topic="knight">马怎么走；骑士的走法；蹩马腿；别马腿；马走日；马能跳过棋子吗</ask>
  <ask topic="pawn">兵怎么走；兵怎么吃子；兵能后退吗；兵走两格；兵第一步走几格；兵能走几步；兵能横走吗</ask>
  <ask topic="castling">怎么易位；王和车换位置；不能易位；长易位；短易位</ask>
  <ask topic="en-passant">兵莫名其妙被吃了；兵消失了；过路兵</ask>
  <ask topic="promotion">兵走到底线；兵变皇后；两个皇后；兵到头了；兵到对面最后一排；兵变成别的棋子</ask>
  <ask topic="checkmate">什么是将军；怎样才算赢；将死；被将军了怎么办；能吃王吗；王被攻击；胜负怎么判</ask>
  <ask topic="draws">为什么是和棋；逼和；长将；三次重复；无子可动；明明要赢却和了；判平局；只剩一个王；五十步</ask>
  <ask topic="notation">看不懂棋谱；Nf3是什么意思；O-O；记谱法；字母代表什么棋子；棋谱里的加号；井号；x是什么；记谱符号</ask>
  <ask topic="advice">技巧；新手建议；开局怎么走；怎么赢电脑；老是输；怎么提高棋力；第一步走什么</ask>
  <ask topic="tactics">战术；捉双；抽将；牵制</ask>
  <ask topic="lacks">网上对弈；等级分；中国象棋；习题</ask>
  <ask topic="new-game">再来一局；重新开始；开新局</ask>
  <ask topic="leave-dialog">不小心开了新局；刚才的棋不见了</ask>
  <ask topic="setup-dialog">摆残局；自己摆局面；编辑棋盘；让子</ask>
  <ask topic="setup-fen">FEN是什么；输入FEN</ask>
  <ask topic="draw">求和；向电脑提和；跟电脑讲和；申请和棋</ask>
  <ask topic="resign">认输；不想下了</ask>
  <ask topic="open">打开棋谱；导入PGN；载入棋局；打谱</ask>
  <ask topic="save">保存棋局；导出PGN；存棋谱；存成文件；把这盘棋存下来</ask>
  <ask topic="print">打印棋谱；打印棋盘</ask>
  <ask topic="exit">下次接着下；没下完就关闭；关机后还在吗；明天再下；下到一半</ask>
  <ask topic="clipboard">复制棋谱；粘贴PGN；复制到lichess；粘贴网上的棋谱；复制局面</ask>
  <ask topic="take-back">悔棋；走错了；退回一步；刚才那步不算；回到上一步；收回</ask>
  <ask topic="hint">给个提示；下一步怎么走；推荐着法；帮我看看；教我走一步；不知道怎么走；求助</ask>
  <ask topic="move-now">电脑想太久；电脑太慢；催电脑走；等半天电脑不动</ask>
  <ask topic="step">回看之前的着法；一步一步看；回放</ask>
  <ask topic="views">平面棋盘；立体棋盘；俯视；棋子互相挡住</ask>
  <ask topic="flip">翻转棋盘；旋转棋盘；黑棋在下面；调换视角；棋盘倒过来；从对面看</ask>
  <ask topic="players">两个人下；和朋友下；我想执黑；换边；让电脑先走；用黑子；用白子；两人对战；自己和自己下</ask>
  <ask topic="levels">更改难度；电脑太强；电脑太弱；下不过电脑；简单一点；对手太厉害；电脑水平；降低难度；提高难度；棋力</ask>
  <ask topic="engine">使用Stockfish；换引擎；鳕鱼；UCI引擎</ask>
  <ask topic="engine-failure">引擎崩溃；引擎启动不了</ask>
  <ask topic="encoding">中文乱码；棋谱乱码；GBK</ask>
  <ask topic="sound">静音；关闭声音</ask>
  <ask topic="clocks">计时；限时对局；快棋；超时；加秒；每人几分钟；不限时间；时间用完</ask>
  <ask topic="pause">暂停对局；离开一会儿；先停一停；有事走开；接电话</ask>
  <ask topic="settings">设置在哪里</ask>
  <ask topic="view-page">关闭可走位置的圆点；关闭高亮</ask>
  <ask topic="animation">棋子移动太慢；关闭动画</ask>
  <ask topic="pieces-page">换棋子样式；棋子皮肤</ask>
  <ask topic="piece-colors">更改棋子颜色</ask>
  <ask topic="square-colors">更改棋盘颜色</ask>
  <ask topic="archive">以前下过的棋；历史对局；昨天下的那盘；下完的棋在哪；对局记录</ask>
  <ask topic="comment-dialog">写评注；加注释</ask>
  <ask topic="names-dialog">更改名字</ask>
  <ask topic="side-lines">试试别的走法；变着</ask>
  <ask topic="record-width">棋谱太窄</ask>
  <ask topic="review">复盘；分析整盘棋；哪步下错了；哪里下得不好；检查失误；赛后分析</ask>
  <ask topic="analysis">引擎分析局面；最佳着法</ask>
  <ask topic="evaluation-chart">谁占优势；胜率曲线</ask>
  <ask topic="try-again">练习走错的棋</ask>
  <ask topic="signs">两个问号是什么意思；感叹号</ask>
  <ask topic="play-from-here">从中间某一步重新下</ask>
  <ask topic="unfinished-games">没下完的棋</ask>
</book>
