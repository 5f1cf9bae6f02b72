/** No two of these have the same pinyin, because cards that share a face would match each other. */
export const FIRST_CHARACTERS = `
  一yī 二èr 三sān 四sì 五wǔ 六liù 七qī 八bā 九jiǔ 十shí
  人rén 口kǒu 耳ěr 手shǒu 足zú 头tóu 牙yá 心xīn 眼yǎn 毛máo
  天tiān 日rì 月yuè 星xīng 云yún 雨yǔ 风fēng 雪xuě 山shān 水shuǐ
  火huǒ 木mù 土tǔ 田tián 禾hé 米mǐ 花huā 草cǎo 叶yè 果guǒ
  马mǎ 牛niú 羊yáng 鸟niǎo 虫chóng 鱼yú 猫māo 狗gǒu 鸡jī 兔tù
  大dà 小xiǎo 多duō 高gāo 上shàng 下xià 左zuǒ 右yòu 前qián 后hòu
  东dōng 西xī 南nán 北běi 里lǐ 外wài 白bái 黑hēi 红hóng 绿lǜ
  我wǒ 你nǐ 他tā 爸bà 妈mā 哥gē 姐jiě 弟dì 妹mèi 女nǚ
  来lái 去qù 出chū 入rù 走zǒu 坐zuò 飞fēi 吃chī 笑xiào 写xiě
  门mén 车chē 书shū 笔bǐ 刀dāo 家jiā 学xué 字zì 年nián 早zǎo`
  .trim()
  .split(/\s+/)
  .map((entry) => ({ front: entry[0], back: entry.slice(1) }));
