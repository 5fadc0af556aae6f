import { fold } from '../../ships/library/ship-class';

// The languages of the library's navies, and a few more. Each line gives an English word, then its like in others.

const HEADINGS = {
  name: `schiff, schiffe, schiffsname, nom, navire, batiment, nombre, buque, nave, nome, navio, naam, schip, név, hajó,
    nazwa, okręt, ad, adı, isim, gemi, gemi adı, название, наименование, имя, корабль, название корабля, име, кораб,
    όνομα, ονομασία, πλοίο, 艦名, 名前, 名称, 名稱, 船名, 舰名`,
  class: `klasse, classe, clase, osztály, klasa, sınıf, sınıfı, класс, клас, κλάση, 級, 艦級, 艦型, 级别, 級別, 舰级, クラス`,
  nation: `land, marine, pays, país, nación, nazione, paese, ország, kraj, państwo, ülke, страна, държава, χώρα, 国, 国籍,
    国家, 國家, 國籍`,
  player: 'spieler, joueur, jugador, giocatore, játékos, gracz, oyuncu, игрок, играч, παίκτης, プレイヤー, 玩家',
  squadron: `geschwader, escadre, escuadra, squadra, divisione, eskadra, filo, эскадра, отряд, ескадра, μοίρα, 戦隊, 艦隊,
    舰队`,
  year: `jahr, baujahr, stapellauf, année, lancement, año, botadura, anno, varo, év, rok, yıl, год, год постройки,
    спуск на воду, година, έτος, 年, 進水, 竣工, 年份, 下水`,
  type: 'typ, schiffstyp, tipo, típus, tip, tür, türü, тип, τύπος, 艦種, 種類, 种类, 类型, 類型, 舰种',
  displacement: `verdrängung, déplacement, desplazamiento, tonelaje, dislocamento, tonnellaggio, deslocamento,
    waterverplaatsing, vízkiszorítás, wyporność, deplasman, tonaj, водоизмещение, тоннаж, водоизместимост,
    водоизместване, εκτόπισμα, 排水量, 常備排水量, 基準排水量, 标准排水量, トン数, 吨位, 噸位`,
  length:
    'länge, longueur, eslora, lunghezza, lengte, hossz, długość, uzunluk, boy, длина, дължина, μήκος, 全長, 長さ, 全长, 长度, 長度',
  speed: `geschwindigkeit, vitesse, velocidad, velocità, velocidade, snelheid, sebesség, prędkość, hız, hızı, sürat,
    скорость, скорость хода, ход, скорост, ταχύτητα, 速力, 速度, 最大速力, 航速`,
  guns: `bewaffnung, geschütze, artillerie, armement, canons, armamento, cañones, artillería, cannoni, artiglieria,
    bewapening, fegyverzet, ágyúk, uzbrojenie, działa, silah, silahlar, top, toplar, вооружение, орудия, артиллерия,
    пушки, въоръжение, оръдия, οπλισμός, πυροβόλα, 兵装, 武装, 武裝, 武器, 武器装备, 武器裝備, 武备, 武備, 火炮, 砲`,
  'main guns': `hauptartillerie, hauptbewaffnung, artillerie principale, armement principal, armamento principal,
    armamento principale, ana batarya, главный калибр, κύριος οπλισμός, 主砲, 主炮`,
  'secondary guns': `mittelartillerie, artillerie secondaire, armement secondaire, armamento secundario,
    armamento secondario, средний калибр, δευτερεύων οπλισμός, 副砲, 副炮`,
  calibre: 'kaliber, calibro, çap, калибр, калибър, διαμέτρημα, 口径, 口徑',
  belt: 'gürtel, gürtelpanzer, ceinture, cintura, pas, kuşak, пояс, бронепояс, ζώνη, 舷側, 舷側装甲, 装甲带',
  armour: `panzer, panzerung, blindage, blindaje, corazzatura, páncélzat, pancerz, zırh, броня, бронирование, θωράκιση,
    装甲, 裝甲`,
  funnels: 'schornsteine, cheminées, chimeneas, fumaioli, kominy, baca, трубы, 煙突, 烟囱',
  tubes:
    'torpedorohre, tubes lance-torpilles, tubos lanzatorpedos, торпедные аппараты, τορπιλοσωλήνες, 魚雷発射管, 鱼雷管',
};

const UNITS = {
  mm: 'мм, χιλ, χλστ, ミリ, 毫米',
  cm: 'см, εκ, センチ, 糎, 厘米',
  m: 'м, metri, metros, μ, μέτρα, メートル, 米',
  in: 'zoll, pouces, pulgadas, pollici, inç, дюйм, дюйма, дюймов, дм, ίντσες, インチ, 吋, 英寸',
  kn: `knoten, noeuds, nœuds, nds, nudos, nodi, csomó, węzły, węzłów, уз, узл, узла, узлы, узлов, възла, възли, κόμβοι,
    ノット, 节, 節`,
  t: 'tonnen, toneladas, tonnellate, tonna, т, тонн, тонны, тона, τόνοι, トン, 噸, 吨',
  pdr: 'pfünder, фунт, фунтов',
};

const TYPES = {
  battleship: 'pancernik, csatahajó, zırhlı, линкор, линейный корабль, θωρηκτό, 戦艦, 战列舰',
  'old battleship': 'броненосец, эскадренный броненосец',
  battlecruiser: 'croiseur de bataille, линейный крейсер, 巡洋戦艦, 战列巡洋舰',
  'armoured cruiser': `croiseur cuirassé, crucero acorazado, incrociatore corazzato, броненосный крейсер,
    θωρακισμένο καταδρομικό, 装甲巡洋艦, 装甲巡洋舰`,
  'protected cruiser': 'croiseur protégé, crucero protegido, бронепалубный крейсер, 防護巡洋艦, 防护巡洋舰',
  'light cruiser': 'leichter kreuzer, croiseur léger, crucero ligero, лёгкий крейсер, 軽巡洋艦, 轻巡洋舰',
  cruiser: 'incrociatore, krążownik, cirkáló, kruvazör, крейсер, крайцер, καταδρομικό, 巡洋艦, 巡洋舰',
  destroyer: `contre-torpilleur, destructor, cacciatorpediniere, niszczyciel, romboló, muhrip, эсминец,
    эскадренный миноносец, αντιτορπιλικό, 駆逐艦, 驱逐舰`,
  'torpedo boat': 'torpedero, torpediniera, torpedowiec, torpidobot, миноносец, τορπιλοβόλο, 水雷艇, 鱼雷艇',
  gunboat: 'kanonenboot, canonnière, cañonero, cannoniera, gambot, канонерская лодка, κανονιοφόρος, 砲艦, 炮舰',
  submarine: 'sous-marin, submarino, sommergibile, denizaltı, подводная лодка, υποβρύχιο, 潜水艦, 潜艇',
};

/** Finds a word as it is written, or as `fold` leaves it. */
function translator<English extends string>(words: Record<English, string>): (word: string) => English | undefined {
  const english = new Map<string, English>();
  for (const [meaning, others] of Object.entries<string>(words))
    for (const other of others.split(','))
      english.set(other.trim(), meaning as English).set(fold(other), meaning as English);
  return (word) => english.get(word);
}

export const headingInOtherLanguage = translator(HEADINGS);
export const unitInOtherLanguage = translator(UNITS);
export const typeInOtherLanguage = translator(TYPES);
