<?xml version="1.0"?>
<klondike-save version="1" id="221306666706863889" moved="1798904171982" summary="Deal 5, 147 moves, 51 cards home">
    <rules draw="1" passes="3" scoring="standard" timed="yes"/>
    <pack deal="5">AH 8S 2D QS 4C 9H 2S 3D 5C AS 9C KH 4D 2C 3C 4S 3S 5D KC 3H KD 5H 6S 8D TD 7S JD 7H 8H JH JC 7D 5S QH 8C 9D KS QD 4H AC 2H TC TH 6D 6H 6C QC JS 9S AD 7C TS</pack>
    <moves played="168" ms="3840">
        <move ms="0">5H&gt;6</move>
        <move ms="0" automatic="yes">T7</move>
        <move ms="33">6S&gt;1</move>
        <move ms="33" automatic="yes">T6</move>
        <move ms="83">7S&gt;5</move>
        <move ms="83" automatic="yes">T3</move>
        <move ms="122">8D&gt;3</move>
        <move ms="122" automatic="yes">T5</move>
        <move ms="158">9C&gt;4</move>
        <move ms="159" automatic="yes">T3</move>
        <move ms="195">3H&gt;3</move>
        <move ms="196" automatic="yes">T6</move>
        <move ms="219">D</move>
        <move ms="238">D</move>
        <move ms="258">D</move>
        <move ms="275">D</move>
        <move ms="291">D</move>
        <move ms="310">D</move>
        <move ms="327">D</move>
        <move ms="347">D</move>
        <move ms="362">D</move>
        <move ms="385">D</move>
        <move ms="400">D</move>
        <move ms="418">D</move>
        <move ms="448">AC&gt;F1</move>
        <move ms="461">D</move>
        <move ms="474">D</move>
        <move ms="488">D</move>
        <move ms="507">D</move>
        <move ms="526">D</move>
        <move ms="542">D</move>
        <move ms="558">D</move>
        <move ms="588">QC&gt;7</move>
        <move ms="626">JD&gt;7</move>
        <move ms="626" automatic="yes">T2</move>
        <move ms="647">D</move>
        <move ms="669">D</move>
        <move ms="690">D</move>
        <move ms="724">AD&gt;F2</move>
        <move ms="740">D</move>
        <move ms="753">D</move>
        <move ms="784">TS&gt;7</move>
        <move ms="801">D</move>
        <move ms="817">D</move>
        <move ms="830">D</move>
        <move ms="846">D</move>
        <move ms="859">D</move>
        <move ms="872">D</move>
        <move ms="889">D</move>
        <move ms="903">D</move>
        <move ms="929">8C&gt;2</move>
        <move ms="956">4C&gt;1</move>
        <move ms="985">KD&gt;3</move>
        <move ms="985" automatic="yes">T7</move>
        <move ms="1018">9H&gt;3</move>
        <move ms="1042">KC&gt;2</move>
        <move ms="1042" automatic="yes">T7</move>
        <move ms="1074">4S&gt;5</move>
        <move ms="1074" automatic="yes">T7</move>
        <move ms="1088">D</move>
        <move ms="1102">D</move>
        <move ms="1118">D</move>
        <move ms="1150">QD&gt;2</move>
        <move ms="1166">D</move>
        <move ms="1180">D</move>
        <move ms="1217">2H&gt;6</move>
        <move ms="1238">D</move>
        <move ms="1246">D</move>
        <move ms="1259">D</move>
        <move ms="1294">6D&gt;4</move>
        <move ms="1310">D</move>
        <move ms="1318">D</move>
        <move ms="1340">D</move>
        <move ms="1367">JS&gt;2</move>
        <move ms="1398">TD&gt;2</move>
        <move ms="1398" automatic="yes">T4</move>
        <move ms="1408">D</move>
        <move ms="1422">D</move>
        <move ms="1440">D</move>
        <move ms="1451">D</move>
        <move ms="1464">D</move>
        <move ms="1486">D</move>
        <move ms="1498">D</move>
        <move ms="1526">7D&gt;3</move>
        <move ms="1535">D</move>
        <move ms="1561">5S&gt;2</move>
        <move ms="1583">D</move>
        <move ms="1589">D</move>
        <move ms="1606">D</move>
        <move ms="1622">D</move>
        <move ms="1650">4H&gt;2</move>
        <move ms="1673">3S&gt;2</move>
        <move ms="1673" automatic="yes">T6</move>
        <move ms="1711">3C&gt;6</move>
        <move ms="1711" automatic="yes">T4</move>
        <move ms="1737">AS&gt;F3</move>
        <move ms="1737" automatic="yes">T4</move>
        <move ms="1770">QS&gt;7</move>
        <move ms="1796">KH&gt;4</move>
        <move ms="1797" automatic="yes">T7</move>
        <move ms="1821">2S&gt;F3</move>
        <move ms="1822" automatic="yes">T7</move>
        <move ms="1845">AH&gt;F4</move>
        <move ms="1876">2H&gt;F4</move>
        <move ms="1906">3H&gt;F4</move>
        <move ms="1942">3S&gt;F3</move>
        <move ms="1965">4S&gt;F3</move>
        <move ms="1995">4H&gt;F4</move>
        <move ms="2026">4C&gt;5</move>
        <move ms="2057">5H&gt;F4</move>
        <move ms="2090">5D&gt;1</move>
        <move ms="2090" automatic="yes">T5</move>
        <move ms="2122">2C&gt;F1</move>
        <move ms="2122" automatic="yes">T5</move>
        <move ms="2158">3C&gt;F1</move>
        <move ms="2194">4C&gt;F1</move>
        <move ms="2225">5C&gt;F1</move>
        <move ms="2225" automatic="yes">T5</move>
        <move ms="2261">2D&gt;F2</move>
        <move ms="2290">4D&gt;2</move>
        <move ms="2290" automatic="yes">T6</move>
        <move ms="2320">3D&gt;F2</move>
        <move ms="2320" automatic="yes">T6</move>
        <move ms="2346">4D&gt;F2</move>
        <move ms="2375">5D&gt;F2</move>
        <move ms="2405">5S&gt;F3</move>
        <move ms="2442">6S&gt;F3</move>
        <move ms="2458">6D&gt;F2</move>
        <move ms="2490">7D&gt;F2</move>
        <move ms="2522">7S&gt;F3</move>
        <move ms="2550">7H&gt;3</move>
        <move ms="2584">8S&gt;F3</move>
        <move ms="2605">KS&gt;1</move>
        <move ms="2644">8D&gt;F2</move>
        <move ms="2671">9D&gt;F2</move>
        <move ms="2692">D</move>
        <move ms="2694">D</move>
        <move ms="2714">D</move>
        <move ms="2737">6H&gt;F4</move>
        <move ms="2775">7H&gt;F4</move>
        <move ms="2784">D</move>
        <move ms="2817">6C&gt;F1</move>
        <move ms="2825">D</move>
        <move ms="2868">9S&gt;F3</move>
        <move ms="2886">D</move>
        <move ms="2916">7C&gt;F1</move>
        <move ms="2946">8C&gt;F1</move>
        <move ms="2968">9C&gt;F1</move>
        <move ms="3008">TD&gt;F2</move>
        <move ms="3020">TH&gt;2</move>
        <move ms="3050">TC&gt;F1</move>
        <move ms="3080">QH&gt;1</move>
        <move ms="3126">JC&gt;F1</move>
        <move ms="3182">JH&gt;4</move>
        <move ms="3219">8H&gt;F4</move>
        <move ms="3273">9H&gt;F4</move>
        <move ms="3331">TS&gt;F3</move>
        <move ms="3387">TH&gt;F4</move>
        <move ms="3446">JD&gt;F2</move>
        <move ms="3484">JH&gt;F4</move>
        <move ms="3524">JS&gt;F3</move>
        <move ms="3552">QC&gt;F1</move>
        <move ms="3583">QS&gt;F3</move>
        <move ms="3613">QD&gt;F2</move>
        <move ms="3645">QH&gt;F4</move>
        <move ms="3674">KD&gt;F2</move>
        <move ms="3706">KH&gt;F4</move>
        <move ms="3734">KC&gt;F1</move>
    </moves>
</klondike-save>
