<?xml version="1.0"?>
<klondike-save version="1" id="4491277862714876706" moved="1798904167336" summary="Deal 1, 131 moves, 51 cards home">
    <rules draw="1" passes="3" scoring="standard" timed="yes"/>
    <pack deal="1">JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H</pack>
    <moves played="152" ms="2972">
        <move ms="0">AH&gt;F1</move>
        <move ms="0" automatic="yes">T6</move>
        <move ms="26">AS&gt;F2</move>
        <move ms="26" automatic="yes">T7</move>
        <move ms="52">JS&gt;1</move>
        <move ms="52" automatic="yes">T7</move>
        <move ms="79">9D&gt;2</move>
        <move ms="79" automatic="yes">T7</move>
        <move ms="105">3H&gt;4</move>
        <move ms="105" automatic="yes">T7</move>
        <move ms="118">D</move>
        <move ms="132">D</move>
        <move ms="157">AC&gt;F3</move>
        <move ms="184">4H&gt;3</move>
        <move ms="213">3C&gt;3</move>
        <move ms="213" automatic="yes">T5</move>
        <move ms="239">QD&gt;5</move>
        <move ms="240" automatic="yes">T6</move>
        <move ms="265">2S&gt;F2</move>
        <move ms="265" automatic="yes">T6</move>
        <move ms="292">AD&gt;F4</move>
        <move ms="292" automatic="yes">T6</move>
        <move ms="318">4C&gt;6</move>
        <move ms="318" automatic="yes">T4</move>
        <move ms="330">D</move>
        <move ms="342">D</move>
        <move ms="355">D</move>
        <move ms="381">3S&gt;F2</move>
        <move ms="394">D</move>
        <move ms="407">D</move>
        <move ms="420">D</move>
        <move ms="433">D</move>
        <move ms="446">D</move>
        <move ms="472">2C&gt;F3</move>
        <move ms="498">3C&gt;F3</move>
        <move ms="510">D</move>
        <move ms="524">D</move>
        <move ms="536">D</move>
        <move ms="550">D</move>
        <move ms="562">D</move>
        <move ms="575">D</move>
        <move ms="588">D</move>
        <move ms="601">D</move>
        <move ms="613">D</move>
        <move ms="626">D</move>
        <move ms="638">D</move>
        <move ms="651">D</move>
        <move ms="665">D</move>
        <move ms="695">2H&gt;F1</move>
        <move ms="719">3H&gt;F1</move>
        <move ms="746">4H&gt;F1</move>
        <move ms="776">4C&gt;F3</move>
        <move ms="809">5C&gt;F3</move>
        <move ms="809" automatic="yes">T3</move>
        <move ms="838">5H&gt;F1</move>
        <move ms="838" automatic="yes">T6</move>
        <move ms="864">2D&gt;F4</move>
        <move ms="895">KS&gt;6</move>
        <move ms="895" automatic="yes">T5</move>
        <move ms="922">QC&gt;4</move>
        <move ms="922" automatic="yes">T5</move>
        <move ms="935">D</move>
        <move ms="951">D</move>
        <move ms="961">D</move>
        <move ms="975">D</move>
        <move ms="991">D</move>
        <move ms="1005">D</move>
        <move ms="1033">4S&gt;F2</move>
        <move ms="1063">5S&gt;F2</move>
        <move ms="1063" automatic="yes">T7</move>
        <move ms="1088">TD&gt;1</move>
        <move ms="1114">9S&gt;1</move>
        <move ms="1114" automatic="yes">T3</move>
        <move ms="1127">D</move>
        <move ms="1142">D</move>
        <move ms="1172">8H&gt;1</move>
        <move ms="1198">7C&gt;1</move>
        <move ms="1199" automatic="yes">T7</move>
        <move ms="1226">TS&gt;7</move>
        <move ms="1226" automatic="yes">T2</move>
        <move ms="1241">D</move>
        <move ms="1256">D</move>
        <move ms="1269">D</move>
        <move ms="1283">D</move>
        <move ms="1311">8S&gt;7</move>
        <move ms="1325">D</move>
        <move ms="1340">D</move>
        <move ms="1367">QS&gt;5</move>
        <move ms="1381">D</move>
        <move ms="1395">D</move>
        <move ms="1421">3D&gt;F4</move>
        <move ms="1447">6C&gt;2</move>
        <move ms="1460">D</move>
        <move ms="1473">D</move>
        <move ms="1486">D</move>
        <move ms="1500">D</move>
        <move ms="1512">D</move>
        <move ms="1539">6H&gt;F1</move>
        <move ms="1553">D</move>
        <move ms="1566">D</move>
        <move ms="1601">4D&gt;F4</move>
        <move ms="1631">5D&gt;F4</move>
        <move ms="1665">6C&gt;F3</move>
        <move ms="1694">7H&gt;F1</move>
        <move ms="1727">7C&gt;F3</move>
        <move ms="1752">KH&gt;2</move>
        <move ms="1752" automatic="yes">T4</move>
        <move ms="1779">KC&gt;3</move>
        <move ms="1779" automatic="yes">T4</move>
        <move ms="1787">D</move>
        <move ms="1811">D</move>
        <move ms="1816">D</move>
        <move ms="1829">D</move>
        <move ms="1844">D</move>
        <move ms="1875">6D&gt;F4</move>
        <move ms="1901">7D&gt;F4</move>
        <move ms="1917">D</move>
        <move ms="1930">D</move>
        <move ms="1965">8C&gt;F3</move>
        <move ms="1974">D</move>
        <move ms="1986">D</move>
        <move ms="2028">6S&gt;F2</move>
        <move ms="2055">8H&gt;F1</move>
        <move ms="2067">D</move>
        <move ms="2097">9C&gt;F3</move>
        <move ms="2124">QH&gt;3</move>
        <move ms="2155">KD&gt;1</move>
        <move ms="2155" automatic="yes">T5</move>
        <move ms="2187">JC&gt;6</move>
        <move ms="2219">JD&gt;1</move>
        <move ms="2251">9H&gt;F1</move>
        <move ms="2283">TC&gt;F3</move>
        <move ms="2315">8D&gt;F4</move>
        <move ms="2349">JH&gt;2</move>
        <move ms="2380">TH&gt;F1</move>
        <move ms="2419">7S&gt;F2</move>
        <move ms="2454">8S&gt;F2</move>
        <move ms="2480">9D&gt;F4</move>
        <move ms="2515">9S&gt;F2</move>
        <move ms="2543">TS&gt;F2</move>
        <move ms="2579">TD&gt;F4</move>
        <move ms="2605">JD&gt;F4</move>
        <move ms="2632">JH&gt;F1</move>
        <move ms="2661">JC&gt;F3</move>
        <move ms="2694">JS&gt;F2</move>
        <move ms="2727">QC&gt;F3</move>
        <move ms="2759">QS&gt;F2</move>
        <move ms="2793">QD&gt;F4</move>
        <move ms="2824">QH&gt;F1</move>
        <move ms="2857">KD&gt;F4</move>
        <move ms="2884">KH&gt;F1</move>
        <move ms="2918">KC&gt;F3</move>
    </moves>
</klondike-save>
