<?xml version="1.0"?>
<Maze rowCount="23" colCount="21">
<Row>======|||||||||======</Row>
<Row>======|...o...|======</Row>
<Row>======|.|||||.|======</Row>
<Row>======|.|||||.|======</Row>
<Row>===||||.|||||.||||===</Row>
<Row>===|.............|===</Row>
<Row>===|.|||||.|||||.|===</Row>
<Row>||||.|||||.|||||.||||</Row>
<Row>|....||.......||....|</Row>
<Row>|.|||||.|||||.|||||.|</Row>
<Row>|.|||||.|||||.|||||.|</Row>
<Row>|.||||         ||||.|</Row>
<Row>|.|||| |||x||| ||||.|</Row>
<Row>|...   |XXXXX|   ...|</Row>
<Row>|.|||| ||||||| ||||.|</Row>
<Row>|.||||         ||||.|</Row>
<Row>|.|||||.|||||.|||||.|</Row>
<Row>|.|||||.|||||.|||||.|</Row>
<Row>|......... .........|</Row>
<Row>||||.|||||.|||||.||||</Row>
<Row>===|.|||||.|||||.|===</Row>
<Row>===|o...........o|===</Row>
<Row>===|||||||||||||||===</Row>
<Bonus rowIndex="15" colIndex="10" x-align="center"/>
<Kapman rowIndex="18" colIndex="10" x-align="center"/>
<Ghost rowIndex="13" colIndex="8"/>
<Ghost rowIndex="13" colIndex="9"/>
<Ghost rowIndex="13" colIndex="10"/>
<Ghost rowIndex="13" colIndex="11"/>
</Maze>
