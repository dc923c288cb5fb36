<?xml version="1.0"?>
<klondike-save version="1" id="14008392780206218782">
    <rules draw="1" passes="3" scoring="vegas" timed="yes"/>
    <pack deal="2">QD QC KC 3C 4C 2C KD 5C 4D JD JS 6H QS 6D 2D 9C TD JC 8C 6C 8S 4S 5D QH 7S 9D KS 7C 6S 4H AC 8H AH 9S TC 2S 3S TS 9H 2H 3H AD 7H 3D 5H 8D KH 7D AS 5S TH JH</pack>
    <moves played="157" ms="3429">
        <move ms="0">4S&gt;6</move>
        <move ms="0" automatic="yes">T7</move>
        <move ms="26">8S&gt;3</move>
        <move ms="26" automatic="yes">T7</move>
        <move ms="57">QH&gt;2</move>
        <move ms="57" automatic="yes">T5</move>
        <move ms="84">JC&gt;2</move>
        <move ms="84" automatic="yes">T5</move>
        <move ms="113">6D&gt;1</move>
        <move ms="113" automatic="yes">T5</move>
        <move ms="126">D</move>
        <move ms="145">D</move>
        <move ms="158">D</move>
        <move ms="185">AC&gt;F1</move>
        <move ms="199">D</move>
        <move ms="217">D</move>
        <move ms="242">AH&gt;F2</move>
        <move ms="255">D</move>
        <move ms="268">D</move>
        <move ms="281">D</move>
        <move ms="303">D</move>
        <move ms="316">D</move>
        <move ms="329">D</move>
        <move ms="342">D</move>
        <move ms="373">2H&gt;F2</move>
        <move ms="387">D</move>
        <move ms="404">D</move>
        <move ms="429">AD&gt;F3</move>
        <move ms="442">D</move>
        <move ms="457">D</move>
        <move ms="473">D</move>
        <move ms="487">D</move>
        <move ms="501">D</move>
        <move ms="517">D</move>
        <move ms="529">D</move>
        <move ms="555">AS&gt;F4</move>
        <move ms="568">D</move>
        <move ms="597">5S&gt;1</move>
        <move ms="622">4D&gt;1</move>
        <move ms="622" automatic="yes">T5</move>
        <move ms="637">D</move>
        <move ms="653">D</move>
        <move ms="666">D</move>
        <move ms="679">D</move>
        <move ms="692">D</move>
        <move ms="705">D</move>
        <move ms="718">D</move>
        <move ms="731">D</move>
        <move ms="747">D</move>
        <move ms="773">2S&gt;F4</move>
        <move ms="786">D</move>
        <move ms="815">3S&gt;F4</move>
        <move ms="828">D</move>
        <move ms="840">D</move>
        <move ms="853">D</move>
        <move ms="879">3H&gt;F2</move>
        <move ms="895">D</move>
        <move ms="921">7H&gt;3</move>
        <move ms="934">D</move>
        <move ms="963">3D&gt;6</move>
        <move ms="976">D</move>
        <move ms="989">D</move>
        <move ms="1002">D</move>
        <move ms="1017">D</move>
        <move ms="1043">7D&gt;7</move>
        <move ms="1056">D</move>
        <move ms="1069">D</move>
        <move ms="1082">D</move>
        <move ms="1094">D</move>
        <move ms="1124">6S&gt;3</move>
        <move ms="1153">5D&gt;3</move>
        <move ms="1153" automatic="yes">T6</move>
        <move ms="1179">6C&gt;7</move>
        <move ms="1179" automatic="yes">T6</move>
        <move ms="1208">TD&gt;2</move>
        <move ms="1208" automatic="yes">T6</move>
        <move ms="1221">D</move>
        <move ms="1247">4H&gt;F2</move>
        <move ms="1265">D</move>
        <move ms="1273">D</move>
        <move ms="1305">9S&gt;2</move>
        <move ms="1331">8H&gt;2</move>
        <move ms="1357">7S&gt;2</move>
        <move ms="1357" automatic="yes">T4</move>
        <move ms="1390">2D&gt;F3</move>
        <move ms="1390" automatic="yes">T4</move>
        <move ms="1417">3D&gt;F3</move>
        <move ms="1445">4S&gt;F4</move>
        <move ms="1475">JD&gt;6</move>
        <move ms="1475" automatic="yes">T4</move>
        <move ms="1488">D</move>
        <move ms="1514">TC&gt;6</move>
        <move ms="1545">9D&gt;6</move>
        <move ms="1545" automatic="yes">T3</move>
        <move ms="1573">4D&gt;F3</move>
        <move ms="1601">5D&gt;F3</move>
        <move ms="1626">5S&gt;F4</move>
        <move ms="1656">6S&gt;F4</move>
        <move ms="1688">6D&gt;F3</move>
        <move ms="1716">6C&gt;6</move>
        <move ms="1744">7D&gt;F3</move>
        <move ms="1770">7S&gt;F4</move>
        <move ms="1796">7H&gt;7</move>
        <move ms="1822">8S&gt;F4</move>
        <move ms="1853">8C&gt;6</move>
        <move ms="1853" automatic="yes">T7</move>
        <move ms="1875">8H&gt;7</move>
        <move ms="1906">9S&gt;F4</move>
        <move ms="1934">9C&gt;2</move>
        <move ms="1934" automatic="yes">T7</move>
        <move ms="1960">6H&gt;1</move>
        <move ms="1960" automatic="yes">T7</move>
        <move ms="1990">QS&gt;7</move>
        <move ms="1990" automatic="yes">T6</move>
        <move ms="2016">5C&gt;1</move>
        <move ms="2016" automatic="yes">T6</move>
        <move ms="2041">7C&gt;2</move>
        <move ms="2070">KS&gt;1</move>
        <move ms="2070" automatic="yes">T2</move>
        <move ms="2101">2C&gt;F1</move>
        <move ms="2128">3C&gt;F1</move>
        <move ms="2159">KD&gt;2</move>
        <move ms="2159" automatic="yes">T7</move>
        <move ms="2189">JS&gt;7</move>
        <move ms="2189" automatic="yes">T3</move>
        <move ms="2215">4C&gt;F1</move>
        <move ms="2241">5C&gt;F1</move>
        <move ms="2269">6C&gt;F1</move>
        <move ms="2282">D</move>
        <move ms="2295">D</move>
        <move ms="2308">D</move>
        <move ms="2334">5H&gt;F2</move>
        <move ms="2362">6H&gt;F2</move>
        <move ms="2393">7H&gt;F2</move>
        <move ms="2419">7C&gt;F1</move>
        <move ms="2450">8C&gt;F1</move>
        <move ms="2480">8H&gt;F2</move>
        <move ms="2508">9C&gt;F1</move>
        <move ms="2534">9H&gt;F2</move>
        <move ms="2552">D</move>
        <move ms="2582">8D&gt;F3</move>
        <move ms="2615">9D&gt;F3</move>
        <move ms="2646">TC&gt;F1</move>
        <move ms="2685">TD&gt;F3</move>
        <move ms="2717">JD&gt;F3</move>
        <move ms="2752">JC&gt;F1</move>
        <move ms="2783">TS&gt;F4</move>
        <move ms="2810">JS&gt;F4</move>
        <move ms="2845">QD&gt;F3</move>
        <move ms="2861">D</move>
        <move ms="2880">D</move>
        <move ms="2907">TH&gt;F2</move>
        <move ms="2941">QC&gt;F1</move>
        <move ms="2968">QS&gt;F4</move>
        <move ms="3001">KD&gt;F3</move>
        <move ms="3024">D</move>
        <move ms="3053">JH&gt;F2</move>
        <move ms="3086">QH&gt;F2</move>
        <move ms="3117">KC&gt;F1</move>
        <move ms="3149">KS&gt;F4</move>
    </moves>
</klondike-save>
