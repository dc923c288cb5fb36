<?xml version="1.0" encoding="UTF-8"?>
<!-- Chinese players' words that all the games share. Only the search reads them: see docs/help-search.md. -->
<book version="1">
  <language/>
  <fillers>的、了、吗、呢、啊、吧、呀、嘛、我、你、它、他、怎、么、什、这、那、哪、个、是、在、有、要、想、能、可、以、会、把、被、给、让、请、就、都、也、还、很、为、何、如、样、些、啥、咋、得、地、儿、里</fillers>
  <fillers>怎么、怎样、怎么样、如何、什么、为什么、为啥、可以、能不能、可不可以、有没有、是不是、是什么、什么意思、意思、怎么办、怎么回事、哪里、哪儿、在哪、在哪里</fillers>
  <fillers>我想、我要、我的、请问、一下、一个、这个、那个、这些、那些、这里、应该、需要、办法、东西、到底、究竟、才能、时候、知道、告诉我、帮我</fillers>
  <fillers>弄、搞、来、着、过、呗、哦、啦</fillers>
  <fillers>跟、与、从、对、而、又、才、却、但、总、真、挺、实、更、每、某、嘞、干</fillers>
  <fillers>实在、其实、真的、一直、总是、老是、有点、有些、有时候、现在、已经、然后、但是、可是、因为、所以、如果、要是、的话、而且、还是、或者、就是</fillers>
  <fillers>说明什么、代表什么、表示什么、干嘛、干什么、干啥、有什么用、什么情况、哪个、哪些、哪种、怎么回事儿、行不行、好不好、是否、允许、支持、想要、希望、打算、觉得、感觉、好像、专门、直接、每次、一些、一点</fillers>
  <synonyms>撤销、撤消、撤回、回退、反悔、悔棋、悔牌、退一步</synonyms>
  <synonyms>设置、设定、配置、偏好</synonyms>
  <synonyms>更改、修改、改变、更换、切换、调整、换成、改成</synonyms>
  <synonyms>关闭、关掉、关了、禁用、去掉、不要</synonyms>
  <synonyms>开启、启用、打开</synonyms>
  <synonyms>删除、删掉、清除、清空、清零、抹掉</synonyms>
  <synonyms>保存、存档、存盘、储存、存储、存下</synonyms>
  <synonyms>退出、离开、关游戏</synonyms>
  <synonyms>暂停、停一下、歇一会、休息</synonyms>
  <synonyms>提示、提醒、支招、指点</synonyms>
  <synonyms>快捷键、热键、按键</synonyms>
  <synonyms>单击、点击、点一下</synonyms>
  <synonyms>放大、变大、调大、大一点、大一些、太小</synonyms>
  <synonyms>缩小、变小、调小、小一点、太大</synonyms>
  <synonyms>声音、音效、音量、音乐</synonyms>
  <synonyms>图片、照片、图像、相片</synonyms>
  <synonyms>颜色、色彩、配色</synonyms>
  <synonyms>电脑、计算机、机器、人机、AI</synonyms>
  <synonyms>成绩、战绩、纪录、记录</synonyms>
  <synonyms>得分、分数、积分、计分、算分</synonyms>
  <synonyms>计时、计时器、秒表、时钟、用时</synonyms>
  <synonyms>难度、级别、等级</synonyms>
  <synonyms>获胜、胜利、赢了、过关、通关</synonyms>
  <synonyms>失败、输了、输掉</synonyms>
  <synonyms>技巧、窍门、诀窍、攻略、策略、秘诀</synonyms>
  <synonyms>新手、初学者、小白、菜鸟</synonyms>
  <synonyms>屏幕阅读器、读屏、朗读</synonyms>
  <synonyms>盲人、视障、失明</synonyms>
  <synonyms>联网、联机、在线、网上、网络</synonyms>
  <synonyms>不小心、误点、手滑、误操作、点错</synonyms>
  <synonyms>名字、姓名、昵称、名称</synonyms>
  <synonyms>隐藏、藏起来、不显示</synonyms>
  <synonyms>消失、不见了、没了、丢了、找不到</synonyms>
  <synonyms>这局、这把、这盘、本局、这一局、这一把、这一盘</synonyms>
  <synonyms>一局、一把、一盘</synonyms>
  <synonyms>上一局、上一把、上一盘、上局、上把、上盘</synonyms>
  <synonyms>几局、几把、几盘、多少局、多少把、多少盘</synonyms>
  <synonyms>以前、之前、过去、昨天、前天、上周、上次</synonyms>
  <synonyms>朋友、别人、同事、同学、家人、孩子</synonyms>
  <synonyms>重来、重新开始、重开</synonyms>
  <synonyms>查看、看看、看一下</synonyms>
  <synonyms>删除、删了、删光、清掉、清理</synonyms>
  <synonyms>保存、存成、存到、存起来、存一下、另存</synonyms>
  <synonyms>更改、改一下、改为、改回、变成、变回、调成、设成、设为、换个、换掉</synonyms>
  <synonyms>关闭、不想要、不想看、取消掉、屏蔽</synonyms>
  <synonyms>剩余、还剩、还有多少、还有几、剩下、剩几</synonyms>
  <synonyms>太快、慢一点、慢点、放慢、减速</synonyms>
  <synonyms>太慢、快一点、快点、加快、加速</synonyms>
  <ask topic="keys">快捷键大全；有哪些快捷键；按键列表；键位</ask>
  <ask topic="using-help">帮助怎么用；F1有什么用；说明书</ask>
  <ask topic="viewer-search">搜索帮助；在帮助里查找</ask>
  <ask topic="viewer-print">打印帮助；打印说明书</ask>
  <ask topic="viewer-bookmark">收藏帮助页面；加书签</ask>
  <ask topic="glossary">术语；名词解释；专业词汇</ask>
  <ask topic="product-dialog">版本号；当前是哪个版本</ask>
  <ask topic="credits">作者是谁；谁开发的；制作人员；版权</ask>
  <ask topic="system-restore">退出全屏；还原窗口</ask>
  <ask topic="system-move">移动窗口；拖动窗口</ask>
  <ask topic="system-size">调整窗口大小；把窗口拉大；缩小窗口</ask>
  <ask topic="system-minimize">隐藏窗口；老板键；缩到任务栏；老板来了；快速把窗口藏起来；别让人看见</ask>
  <ask topic="system-maximize">全屏；铺满屏幕；窗口最大</ask>
  <ask topic="exit">退出游戏；关闭程序；不玩了</ask>
  <ask topic="unfinished-games">找回上一局；没玩完的游戏；不小心开了新游戏；之前那局不见了</ask>
  <ask topic="message-dialog">报错；错误消息；文件损坏</ask>
  <ask topic="stored-files">存档在哪个文件夹；备份数据；换电脑迁移；配置文件位置；存档位置；重装系统保留成绩；数据存在哪</ask>
  <ask topic="notebook-default">恢复默认设置；恢复出厂设置；重置设置</ask>
  <ask topic="setting-scheme">深色模式；夜间模式；暗黑主题；换主题；换皮肤；太亮刺眼；护眼；字体难看；晚上玩屏幕太白；黑色界面；黑暗模式；界面太丑；换个风格</ask>
  <ask topic="setting-scale">字太小；界面太小；高分屏；4K屏幕；放大字体；菜单看不清；字看不清；整个窗口太小；界面放大两倍</ask>
  <ask topic="setting-frame">普通标题栏；系统窗口边框</ask>
  <ask topic="setting-language">切换语言；改成英文；改成中文；繁体；界面语言；汉化</ask>
  <ask topic="lacks">联网对战；多人游戏；手机版；安卓版；Windows版；和别人比赛；要不要网络</ask>
</book>
