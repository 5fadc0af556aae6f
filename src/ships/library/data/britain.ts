import { table } from '../table';
import { BEATTYS_SQUADRON } from './beatty';

const BRITAIN = `
Warrior (1860): Warrior, Black Prince | 1861 | ironclad | 9284 | 128 | 14 | 114/114/114/114 | 206: 3B 4B 3B 3B | 178: 1F 2B@26 2B@74 1A | 2 | 0
Minotaur (1863): Minotaur, Agincourt | 1867 | ironclad | 10690 | 124 | 14.3 | 140/140/140/140 | 229: 2x1B@47-53 | 178: 3B@30 3B@40 3B@60 3B@70 | 2 | 0
Monarch (1868) | 1869 | ironclad | 8322 | 100.6 | 14.9 | 178/254/127 | 305: 2F@38 2A@60 | 178: 1F@7 1F@13 1A | 1 | 0
Captain | 1870 | ironclad | 7767 | 97.5 | 15.2 | 203/254/0 | 305: 2F@36 2A@64 | 178: 1F 1A | 1 | 0
Devastation: Devastation, Thunderer | 1873 | ironclad | 9330 | 94 | 13.8 | 305/356/0 | 305: 2F@27 2A@73 | - | 2 | 0
Inflexible (1876) | 1881 | ironclad | 11880 | 104.9 | 14.7 | 610/432/0 | 406: 2P* 2S* | - | 2 | 4
Admiral: Anson, Camperdown, Howe, Rodney | 1888 | old battleship | 10600 | 100.6 | 17 | 457/356/0 | 343: 2F 2A | 152: 3x1B@42-58 | 2 | 5
Victoria: Victoria, Sans Pareil | 1890 | old battleship | 10470 | 103.6 | 17.3 | 457/432/76 | 413: 2F@26; 254: 1A@88 | 152: 6x1B@52-77 | 2 | 4
Royal Sovereign: Royal Sovereign, Empress of India, Ramillies, Repulse, Resolution, Revenge, Royal Oak | 1892 | old battleship | 14150 | 125.1 | 17.5 | 457/432/152 | 343: 2F 2A | 152: 5x1B@33-67 | 2 | 7
Majestic: Majestic, Caesar, Hannibal, Illustrious, Jupiter, Magnificent, Mars, Prince George, Victorious | 1895 | old battleship | 14900 | 128.3 | 17 | 229/254/152 | 305: 2F 2A | 152: 6x1B@32-68 | 2 | 5
Canopus: Canopus, Albion, Glory, Goliath, Ocean, Vengeance | 1899 | old battleship | 13150 | 128.5 | 18 | 152/203/152 | 305: 2F 2A | 152: 6x1B@32-68 | 2 | 4
Formidable: Formidable, Implacable, Irresistible, London, Bulwark, Venerable, Queen, Prince of Wales | 1901 | old battleship | 14500 | 131.6 | 18 | 229/254/152 | 305: 2F 2A | 152: 6x1B@32-68 | 2 | 4
Duncan: Duncan, Albemarle, Cornwallis, Exmouth, Montagu, Russell | 1903 | old battleship | 13270 | 131.7 | 19 | 178/254/152 | 305: 2F 2A | 152: 6x1B@32-68 | 2 | 4
King Edward VII: King Edward VII, Africa, Britannia, Commonwealth, Dominion, Hibernia, Hindustan, New Zealand | 1905 | old battleship | 15585 | 138.3 | 18.5 | 229/305/178 | 305: 2F 2A | 234: 2x1B@31-69; 152: 5x1B@38-62 | 2 | 4
Lord Nelson: Lord Nelson, Agamemnon | 1908 | old battleship | 16500 | 135.2 | 18 | 305/305/178 | 305: 2F 2A | 234: 2B 1B 2B | 2 | 5

Dreadnought | 1906 | battleship | 17900 | 160.6 | 21 | 279/279/0 | 305: 2F 2B+@38 2C@64 2A | 76: 1F 3B@27 3B@47 3B@55 3B@73 1A@89 1A@94 | 2 | 5
Bellerophon: Bellerophon, Superb, Temeraire | 1909 | battleship | 18800 | 160.3 | 21 | 254/279/0 | 305: 2F 2B+@40 2C@64 2A | 102: 2x2B@27-33 2x2B@52-70 | 2 | 3
St Vincent: St Vincent, Collingwood, Vanguard | 1909 | battleship | 19560 | 163.4 | 21 | 254/279/0 | 305: 2F 2B+@40 2C@64 2A | 102: 2x2B@27-33 3x2B@50-70 | 2 | 3
Neptune | 1911 | battleship | 19680 | 166.4 | 21 | 254/279/0 | 305: 2F 2P* 2S* 2x2A | 102: 2x2B@27-33 2x2B@50-67 | 2 | 3
Colossus: Colossus, Hercules | 1911 | battleship | 20030 | 166.3 | 21 | 279/279/0 | 305: 2F 2P* 2S* 2x2A | 102: 2x2B@27-33 2x2B@50-67 | 2 | 3
Orion: Orion, Monarch, Conqueror, Thunderer | 1912 | battleship | 22200 | 177.1 | 21 | 305/279/0 | 343: 2x2F 2C@56 2x2A | 102: 2x2B@32-39 2x2B@63-69 | 2 | 3
King George V: King George V, Centurion, Audacious, Ajax | 1912 | battleship | 23000 | 182.2 | 21 | 305/279/76 | 343: 2x2F 2C@56 2x2A | 102: 3x2B@24-40 2B@68 | 2 | 3
Iron Duke: Iron Duke, Marlborough, Benbow, Emperor of India | 1914 | battleship | 25000 | 189.8 | 21.25 | 305/279/152 | 343: 2x2F 2C@56 2x2A | 152: 6x1B@22-47 | 2 | 4
Agincourt | 1914 | battleship | 27850 | 204.7 | 22 | 229/305/152 | 305: 2F@15 2F@23 2x2C@45-54 2A@72 2A@79 2A@87 | 152: 5x2B@30-68 | 2 | 3
Erin | 1914 | battleship | 22780 | 170.5 | 21 | 305/279/127 | 343: 2x2F 2C@56 2x2A | 152: 8x1B | 2 | 4
Canada | 1915 | battleship | 28600 | 201.5 | 22.75 | 229/254/152 | 356: 2x2F 2C@57 2x2A | 152: 6x1B@24-49 2x1B@66-71 | 2 | 4
Queen Elizabeth: Queen Elizabeth, Warspite, Barham, Valiant, Malaya | 1915 | battleship | 27500 | 196.2 | 24 | 330/330/152 | 381: 2x2F 2x2A | 152: 7x1B@27-57 | 2 | 4
Revenge: Revenge, Royal Oak, Royal Sovereign, Resolution, Ramillies | 1916 | battleship | 28000 | 189.2 | 21 | 330/330/152 | 381: 2x2F 2x2A | 152: 7x1B@32-62 | 1 | 4

Invincible: Invincible, Inflexible, Indomitable | 1908 | battlecruiser | 17250 | 172.8 | 25.5 | 152/178/0 | 305: 2F 2P*@46 2S*@54 2A | 102: 2x2B@28-35 2x2B@64-71 | 3 | 5
Indefatigable: Indefatigable, New Zealand, Australia | 1911 | battlecruiser | 18500 | 179.8 | 25 | 152/178/0 | 305: 2F 2P* 2S* 2A | 102: 2x2B@28-35 2x2B@64-71 | 3 | 2
${BEATTYS_SQUADRON}
Renown: Renown, Repulse | 1916 | battlecruiser | 27200 | 242 | 31.5 | 152/229/0 | 381: 2x2F 2A | 102: 1B@32 3B@38 3C@62 3A@68 3A@73 | 2 | 2
Courageous: Courageous, Glorious | 1916 | battlecruiser | 19180 | 239.8 | 32 | 76/229/0 | 381: 2F 2A | 102: 3B@38 3B@52 3A@66 3A@72 | 1 | 2

Edgar: Edgar, Endymion, Gibraltar, Grafton, Hawke, St George, Theseus | 1893 | protected cruiser | 7350 | 118.1 | 20 | 0/76/152 | 234: 1F@15 1A@85 | 152: 5x1B | 2 | 4
Highflyer: Highflyer, Hermes, Hyacinth | 1899 | protected cruiser | 5650 | 113.4 | 20 | 0/76/0 | 152: 1F@14 4x1B@28-70 1B@85 | - | 3 | 2
Cressy: Cressy, Aboukir, Bacchante, Euryalus, Hogue, Sutlej | 1901 | armoured cruiser | 12000 | 143.9 | 21 | 152/152/127 | 234: 1F 1A | 152: 6x1B | 4 | 2
Drake: Drake, Good Hope, King Alfred, Leviathan | 1902 | armoured cruiser | 14150 | 162.6 | 23 | 152/152/127 | 234: 1F 1A | 152: 4x2B | 4 | 2
Monmouth: Monmouth, Bedford, Berwick, Cornwall, Cumberland, Donegal, Essex, Kent, Lancaster, Suffolk | 1903 | armoured cruiser | 9800 | 141.3 | 23 | 102/127/102 | 152: 2F 2A | 152: 2B 1B 2B | 3 | 2
Devonshire: Devonshire, Antrim, Argyll, Carnarvon, Hampshire, Roxburgh | 1905 | armoured cruiser | 10850 | 144.3 | 22 | 152/127/152 | 191: 1F 1B@30 1A | 152: 1B@50 2B@70 | 4 | 2
Duke of Edinburgh: Duke of Edinburgh, Black Prince | 1906 | armoured cruiser | 12590 | 154.1 | 23 | 152/191/152 | 234: 1F 2x1B@31-69 1A | 152: 5x1B@38-62 | 4 | 3
Warrior: Warrior, Achilles, Cochrane, Natal | 1906 | armoured cruiser | 13550 | 154 | 23 | 152/191/152 | 234: 1F 2x1B@31-69 1A | 191: 2x1B@44-56 | 4 | 3
Minotaur: Minotaur, Defence, Shannon | 1908 | armoured cruiser | 14600 | 158.2 | 23 | 152/203/203 | 234: 2F 2A | 191: 5x1B@32-68 | 4 | 5

Boadicea: Boadicea, Bellona | 1909 | light cruiser | 3300 | 123.4 | 25 | 0 | 102: 5x1B@16-84 | - | 4 | 2
Blonde: Blonde, Blanche | 1910 | light cruiser | 3350 | 123.4 | 24.5 | 0 | 102: 1B@16 3x1B@36-62 2x1A | - | 4 | 2
Active: Active, Amphion, Fearless | 1911 | light cruiser | 3440 | 123.4 | 25 | 0 | 102: 1B@16 3x1B@36-62 2x1A | - | 4 | 2
Bristol: Bristol, Glasgow, Gloucester, Liverpool, Newcastle | 1910 | light cruiser | 4800 | 138.1 | 25 | 0 | 152: 1F@15 1A@85 | 102: 5x1B | 4 | 2
Weymouth: Weymouth, Dartmouth, Falmouth, Yarmouth | 1911 | light cruiser | 5250 | 138.1 | 25 | 0 | 152: 1F@15 3x1B 1A@85 | - | 4 | 2
Chatham: Chatham, Dublin, Southampton, Sydney, Melbourne, Brisbane | 1912 | light cruiser | 5400 | 139.6 | 25.5 | 51 | 152: 1F@15 3x1B 1A@85 | - | 4 | 2
Birmingham: Birmingham, Lowestoft, Nottingham | 1914 | light cruiser | 5440 | 139.3 | 25.5 | 51 | 152: 1B@15 3x1B 1A@85 | - | 4 | 2
Birkenhead: Birkenhead, Chester | 1915 | light cruiser | 5200 | 135.9 | 25.5 | 51 | 140: 1F@15 4x1B 1A@85 | - | 4 | 2
Arethusa: Arethusa, Aurora, Galatea, Inconstant, Penelope, Phaeton, Royalist, Undaunted | 1914 | light cruiser | 3512 | 132.9 | 28.5 | 76 | 152: 1F@15 1A@85 | 102: 3x1B | 3 | 4
Caroline: Caroline, Carysfort, Cleopatra, Comus, Conquest, Cordelia | 1914 | light cruiser | 3750 | 135.9 | 28.5 | 76 | 152: 2x1A | 102: 1B@15 3x1B@28-52 | 3 | 4
Calliope: Calliope, Champion | 1915 | light cruiser | 3750 | 135.9 | 28.5 | 102 | 152: 2x1A | 102: 1B@15 3x1B@28-52 | 2 | 2
Cambrian: Cambrian, Canterbury, Castor, Constance | 1915 | light cruiser | 3750 | 135.9 | 28.5 | 76 | 152: 2x1A | 102: 1B@15 3x1B@28-52 | 2 | 2
Centaur: Centaur, Concord | 1916 | light cruiser | 3750 | 135.9 | 29 | 76 | 152: 1F@16 1C@36 1C@62 2x1A | - | 2 | 2

River: Erne, Boyne, Chelmer, Colne, Derwent, Doon, Eden, Itchen, Jed, Kennet, Ribble, Usk, Wear, Welland | 1904 | destroyer | 550 | 70.5 | 25.5 | 0 | 76: 1F@14 1B@28 1A@88 | - | 2 | 2
Tribal: Amazon, Crusader, Maori, Nubian, Saracen, Zulu | 1909 | destroyer | 1000 | 85.3 | 33 | 0 | 102: 1F@14 1A@88 | - | 4 | 2
Acheron: Acheron, Archer, Ariel, Attack, Badger, Beaver, Defender, Druid, Ferret, Firedrake, Forester, Goshawk, Hind, Hornet, Hydra, Jackal, Lapwing, Lizard, Lurcher, Oak, Phoenix, Sandfly, Tigress | 1911 | destroyer | 770 | 75 | 28 | 0 | 102: 1F@14 1A@88 | 76: 1B@32 | 2 | 2
Acasta: Acasta, Achates, Ambuscade, Ardent, Christopher, Cockatrice, Contest, Fortune, Garland, Hardy, Lynx, Midge, Owl, Paragon, Porpoise, Shark, Sparrowhawk, Spitfire, Unity, Victor | 1912 | destroyer | 950 | 81.5 | 29 | 0 | 102: 1F@14 1C@62 1A@88 | - | 3 | 2
Laforey: Laforey, Laertes, Lance, Landrail, Lark, Laurel, Laverock, Lawford, Legion, Lennox, Leonidas, Liberty, Linnet, Llewellyn, Lookout, Louis, Loyal, Lucifer, Lydiard, Lysander | 1913 | destroyer | 980 | 81.9 | 29 | 0 | 102: 1F@14 1C 1A@88 | - | 3 | 4
Admiralty M: Maenad, Magic, Mandate, Manners, Marne, Martial, Marvel, Mary Rose, Mastiff, Menace, Mentor, Meteor, Michael, Milbrook, Milne, Mindful, Minion, Minos, Miranda, Mischief, Mons, Moon, Moorsom, Moresby, Morning Star, Morris, Mounsey, Munster, Mystic, Narborough, Narwhal, Nerissa, Nessus, Nestor, Nicator, Noble, Nomad, Nonsuch, Obdurate, Obedient, Onslaught, Onslow, Opal, Ophelia, Ossory, Pelican, Petard | 1914 | destroyer | 994 | 83.3 | 34 | 0 | 102: 1F@14 1C 1A@88 | - | 3 | 4
Faulknor: Faulknor, Broke, Botha, Tipperary | 1914 | destroyer | 1610 | 100.8 | 31 | 0 | 102: 1B@14 1B@26 1B@86 | - | 4 | 4
Marksman: Marksman, Lightfoot, Kempenfelt, Nimrod, Gabriel, Ithuriel | 1915 | destroyer | 1440 | 99 | 34 | 0 | 102: 1F@14 2x1C 1A@88 | - | 4 | 4
Talisman: Talisman, Termagant, Trident, Turbulent | 1916 | destroyer | 1098 | 94.2 | 32 | 0 | 102: 1B@14 1C 1A@76 1A@88 | - | 3 | 4
V and W: Vanoc, Vampire, Vendetta, Venetia, Vimiera, Vivacious, Wakeful, Walker, Warwick, Westminster, Whirlwind, Windsor | 1917 | destroyer | 1100 | 95.1 | 34 | 0 | 102: 2x1F 2x1A | - | 2 | 4

Abdiel | 1916 | minelayer | 1440 | 99 | 34 | 0 | 102: 1F@14 2x1C | - | 4 | 0
Engadine: Engadine, Riviera | 1914 | seaplane carrier | 2550 | 98.5 | 21.5 | 0 | 76: 1B@16 1B@86 | - | 2 | 0
Otranto | 1914 | auxiliary | ~12124 | 163 | 18 | 0 | 120: 4x1B@15-85 | - | 2 | 0
Macedonia | 1914 | auxiliary | ~10512 | 161.6 | 18 | 0 | 120: 4x1B@15-85 | - | 2 | 0
Lord Clive: Lord Clive, Earl of Peterborough, General Craufurd, General Wolfe, Prince Eugene, Prince Rupert, Sir John Moore, Sir Thomas Picton | 1915 | monitor | 6150 | 102.3 | 6.5 | 152/267/0 | 305: 2F@32 | 76: 1B@60 | 1 | 0
E class: E1, E2, E3, E4, E5, E6, E7, E8 | 1913 | submarine | 655 | 54.3 | 15 | 0 | - | - | 0 | 4
`;

export default table('Britain', BRITAIN);
