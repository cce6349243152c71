<office:spreadsheet>
<table:table table:name="一班">
<table:table-row><table:table-cell office:value-type="string"><text:p>姓名</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>学号</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>Email</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>Score</text:p></table:table-cell><table:table-cell table:number-columns-repeated="16380"/></table:table-row>
<table:table-row><table:table-cell office:value-type="string"><text:p>张三</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>00123</text:p></table:table-cell><table:table-cell/><table:table-cell office:value-type="float" office:value="90.5"><text:p>90.5</text:p></table:table-cell><table:table-cell table:number-columns-repeated="16380"/></table:table-row>
<table:table-row><table:table-cell office:value-type="string"><text:p>Ann<text:s text:c="2"/>Test</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p>00456</text:p></table:table-cell><table:table-cell office:value-type="string"><text:p><text:a>ann@example.org</text:a></text:p></table:table-cell><table:table-cell office:value-type="date" office:date-value="2026-09-01"/><table:table-cell table:number-columns-repeated="16380"/></table:table-row>
<table:table-row table:number-rows-repeated="1048573"><table:table-cell table:number-columns-repeated="16380"/></table:table-row>
</table:table>
</office:spreadsheet>
