"""The shape of a Chinese personal name. Many words share it, so it counts only with other evidence."""

import re

from sensitiveword.rules.rule import HAN

COMPOUND_SURNAMES = (
    "欧阳|司马|上官|诸葛|皇甫|令狐|司徒|夏侯|慕容|尉迟|宇文|公孙|端木|澹台|呼延|赫连|钟离|"
    "闻人|申屠|濮阳|淳于|太叔|公冶|拓跋|独孤|南宫|司空(?!见惯)|东郭"
)
_ALSO_WORDS = "东方|西门|长孙|轩辕|百里|第五"
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范"
    "金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜"
    "倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈"
    "饶牟艾穆卓古吉缪项褚娄窦戚岑景宫费卜冷晏席卫米柏宗瞿桂佟臧闵苟邬卞姬仇栾隋刁沙荣巫寇桑郎甄丛仲虞敖巩佘池苑迟邝萧"
)
_NAME = re.compile(rf"(?:{COMPOUND_SURNAMES}|{_ALSO_WORDS}|[{_SURNAMES}]){HAN}{{1,2}}")
_NO_NAME = re.compile(
    r"(?:老师|同学|先生|女士|医生|经理|主任|校长|师傅|教练|阿姨|[爸妈哥姐总]|电话|手机|热线|邮箱|微信|[号码额分局组的了是]|"
    r"方式|方法|任务|程序|项目|文件|管理员?|安装|游戏|路径|房间|高级|高中|毕业)$|^(?:周[一二三四五六日末]|[白黄蓝][方棋队色])$"
)


def is_chinese_name(words: str) -> bool:
    """Return whether the words are a surname and a given name, rather than a form of address or a label."""
    return bool(_NAME.fullmatch(words)) and not _NO_NAME.search(words)
