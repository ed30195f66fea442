# Hair and hats. drawing.py explains the notation.
hair:
  parted:
    skin: &hairline shade M-36 50H36V72C20 66 0 72-20 63L-36 84Z
    hair: |
      shape hair M-35 96C-42 74-42 52-27 43C-20 28 14 26 30 40C42 50 41 74 35 96L32 94C32 82 31 70 26 61C12 67-8 64-19 56C-28 64-31 78-31 94Z
      flat sheen M-17 47C-6 34 16 36 28 48C14 41-2 40-17 47ZM-10 53C2 48 14 50 24 55C12 54 2 52-10 53Z
      fine sheen M-20 55L-25 45M-29 54Q-35 62-35 74
  slick:
    hair: |
      shape hair M-35 95C-42 66-36 34 0 34S42 66 35 95L32 93C32 80 29 72 27 60Q14 56 3 65Q-10 56-25 60C-28 72-31 80-31 93Z
      both flat sheen M6 57Q8 44 4 38Q13 44 6 57ZM15 53Q19 46 16 40Q24 46 15 53ZM26 55Q29 52 27 46Q33 54 32 66Z
  cropped:
    hair: |
      shape hair M-35 92C-40 64-34 37 0 37S40 64 35 92L32 90L30 74L25 62Q2 57-23 62L-29 74L-31 90Z
      flat sheen O6 45 1 O14 47 1 O21 50 1 O10 51 1 O1 50 1 O-7 46 1 O27 56 1 O18 54 1
  tousled:
    skin: *hairline
    hair: |
      shape hair M-35 97C-42 84-44 68-40 58L-46 55L-35 48C-32 36-20 31-10 32L-12 25C-2 26 4 28 8 31C18 26 26 30 29 37C38 38 44 46 46 54L40 53C44 68 40 84 35 97L31 92C32 80 30 72 27 65C24 70 18 73 12 73L16 64C8 72-2 75-11 74L-5 66C-12 69-18 68-23 66C-29 74-31 82-31 93Z
      flat sheen M-26 52C-18 40-6 38 4 40C-8 42-18 46-26 52ZM-6 57C4 52 10 46 14 38C14 48 6 56-6 57ZM22 56Q27 50 25 42Q32 50 22 56Z
  curls:
    back: shape hair M-34 116a9 9 0 0 1-12-14a10 10 0 0 1-2-19a10 10 0 0 1 3-19L0 50L45 64a10 10 0 0 1 3 19a10 10 0 0 1-2 19a9 9 0 0 1-12 14Z
    hair: |
      shape hair M-33 90a8 8 0 0 1-9-13a10 10 0 0 1 1-19a11 11 0 0 1 12-17a12 12 0 0 1 19-8a13 13 0 0 1 22 0a12 12 0 0 1 19 9a11 11 0 0 1 11 17a10 10 0 0 1 0 18a8 8 0 0 1-9 13a8 8 0 0 1-3-14a8 8 0 0 1-8-10a9 9 0 0 1-14-2a9 9 0 0 1-15 0a9 9 0 0 1-14 2a8 8 0 0 1-8 10a8 8 0 0 1-4 14Z
      line sheen M-26 54a5 5 0 0 1 8-6M-8 46a6 6 0 0 1 10-5M12 46a5 5 0 0 1 10 1M27 56a5 5 0 0 1 7 6M2 56a4 4 0 0 1 8-1M-36 70a4 4 0 0 1 4-6
  coils:
    back: |
      shape hair M-34 112a12 12 0 0 1-15-14a14 14 0 0 1-6-22a14 14 0 0 1 4-23a14 14 0 0 1 15-18a16 16 0 0 1 23-10a20 20 0 0 1 26 0a16 16 0 0 1 23 10a14 14 0 0 1 15 18a14 14 0 0 1 4 23a14 14 0 0 1-6 22a12 12 0 0 1-15 14Z
      both fine sheen M8 33q4-3 7 1M25 38q5-1 6 4M39 52q5 0 5 5M45 72q4 2 3 6M43 91q3 3 1 6
    hair: flat hair M-33 90C-44 60-32 38 0 38S44 60 33 90C31 72 22 61 1 61S-30 72-33 90Z
  bald:
    skin: shine M2 48C12 47 22 52 25 60C18 55 10 52 2 52Z
  receding:
    skin: shine M2 48C12 47 22 52 25 60C18 55 10 52 2 52Z
    hair: |
      both shape hair M34 97C42 88 44 72 37 62L39 58L30 56C27 66 32 78 31 94Z
      both fine sheen M34 66Q38 76 35 86
  waves:
    back: shape hair M-30 128C-44 130-50 118-45 108C-53 98-48 88-45 82L0 50L45 82C48 88 53 98 45 108C50 118 44 130 30 128Z
    skin: *hairline
    hair: |
      shape hair M-33 112C-44 106-40 96-44 88C-48 76-41 70-41 62C-38 46-28 38-16 38C0 28 28 34 36 50C44 58 40 66 44 74C48 84 42 90 43 98C43 106 38 111 32 112C36 102 28 98 31 88C33 78 22 78 19 70C15 61 2 70-6 63Q-11 58-16 56C-20 66-28 66-28 76C-28 84-34 86-32 95C-30 102-35 104-33 112Z
      line sheen M-10 45C0 42 2 54 13 52S24 62 30 66S34 80 38 86M2 38C12 38 14 45 23 46M-22 47C-26 56-34 56-34 68M-37 80Q-40 86-37 94
  bob:
    back: shape hair M-42 80H42C46 102 45 118 38 128H-38C-45 118-46 102-42 80Z
    skin: shade M-36 60H36V79H-36Z
    hair: |
      shape hair M0 34C32 34 44 56 44 86C45 108 40 120 23 122C32 112 32 94 29 75Q2 72-27 75C-31 94-31 112-22 122C-40 120-45 108-44 86C-44 56-32 34 0 34Z
      flat sheen M-28 56Q2 40 31 56L29 61L24 55L20 59L14 53L9 57L3 52L-3 57L-9 53L-15 59L-20 55L-26 61Z
  rolls:
    back: |
      shape hair M-38 70C-50 90-42 104-50 118C-58 136-46 152-28 148H28C46 152 58 136 50 118C42 104 50 90 38 70Z
      both line sheen M42 116C50 128 46 140 36 140
    hair: |
      shape hair M-33 96C-42 84-44 70-41 60C-48 42-30 26-14 36C0 20 34 24 39 46C47 60 43 82 33 96C32 80 30 70 24 63C12 62-2 62-10 55C-14 61-20 63-25 64C-30 72-32 82-33 96Z
      line sheen M-4 46C4 30 30 34 30 48C29 57 14 56 14 48Q16 43 22 46M-18 46C-24 36-38 44-34 54Q-30 58-26 52
  bun:
    back: |
      shape hair O2 31 17 14
      line sheen M-7 28Q2 19 12 28
      bold brass M-22 32L28 18
    hair: &drawn-back |
      shape hair M-34 94C-44 64-34 36 0 36S44 64 34 94C31 76 16 70 2 56C-12 70-30 76-34 94Z
      both flat sheen M8 46C20 48 30 58 34 72C26 60 18 54 8 46Z
      fine sheen M2 54V40
  braids:
    hair: *drawn-back
    over: |
      both shape hair M36 176l-4 16 8-3 6 4-2-17Z O40 169 6 8 O39 157 6.5 8 O38 145 7 8 O37 133 7 8 O37 121 6.5 8 O37 110 5 7
      both fine sheen M34 118l6 5M34 130l6 5M35 142l6 5M36 154l6 5
      both shape trim M34 174h12v5h-12Z
  long:
    back: shape hair M-38 66C-50 96-46 120-54 144Q-58 162-46 172H46Q58 162 54 144C46 120 50 96 38 66Z
    skin: *hairline
    hair: |
      shape hair M-10 56C-22 66-30 78-31 98C-31 120-26 134-34 156C-48 146-42 124-44 100C-48 60-36 36-10 36C22 28 46 50 44 96C43 120 50 144 34 160C26 138 33 120 31 96C28 76 6 72-10 56Z
      flat sheen M-2 43C20 42 36 58 38 82C30 62 16 52-2 43ZM-18 45C-32 54-38 70-38 88C-34 70-28 56-18 45ZM38 108Q42 128 37 144Q37 126 38 108Z
  locs:
    back: |
      both shape hair M30 60C52 70 54 110 58 140a4 4 0 0 1-9 2L47 128L48 154a4.5 4.5 0 0 1-9 0L38 138L36 158a4.5 4.5 0 0 1-9 0L18 110Z
      both fine sheen M42 84Q46 106 47 128M38 112V138
      both shape gold M49 128l8-1 1 5-8 1Z
    hair: |
      shape hair M-35 96C-48 70-40 34 0 33S48 70 35 96C32 80 30 68 22 63Q12 58 2 60Q-10 58-20 63C-29 68-32 80-35 96Z
      both fine sheen M2 58Q2 44 8 36M10 57Q14 44 22 41M19 59Q24 50 32 50M27 65Q32 60 38 63M32 77Q36 72 40 76
  queue:
    back: |
      shape hair M-26 104C-50 112-46 140-58 156C-36 156-28 138-20 120Z
      shape trim M-32 118L-50 108L-48 126L-32 120L-40 136L-27 132Z
    hair: |
      shape hair M-35 96C-44 66-36 34 0 34S44 66 35 96L32 92C32 76 28 66 22 61Q2 55-20 61C-27 66-31 76-31 92Z
      both line sheen M4 53Q4 44 2 39M14 54Q18 46 15 41M24 58Q30 54 28 48M33 74Q38 68 36 60
hat:
  none: {}
  fedora:
    covers: 64
    skin: &brim shade M-40 50H40V78Q0 78-40 88Z
    hat: |
      shape cloth M-36 62L-30 28Q-20 18 0 25Q18 16 28 24L37 58Z
      shade M-36 62L-30 28Q-24 22-16 22Q-22 40-17 60ZM0 25Q8 30 8 42Q14 30 12 22Z
      shape ink M-35 52Q0 54 34 46L37 58L-36 66Z
      shape cloth M-60 72C-50 60-30 64 0 61S50 48 62 56C56 68 30 73 0 75S-48 80-60 72Z
      shine M10 63C30 60 48 52 58 57C44 58 30 63 10 63Z
  aviator:
    covers: 104
    hat: |
      shape leather M-31 128C-44 122-44 104-43 86C-44 50-28 33 0 33S44 50 43 86C44 104 44 122 32 128C31 110 33 90 28 73Q2 66-26 73C-32 90-30 110-31 128Z
      shade M-31 128C-44 122-44 104-43 86C-44 50-28 33 0 33C-22 44-24 60-26 73C-32 90-30 110-31 128Z
      both shape brass O38 99 4 7
      shape ink M-41 58Q0 46 41 58L42 66Q0 54-42 66Z
      shape brass O-13 55 14 11 O17 55 14 11
      shape glass O-13 55 10 7.5 O17 55 10 7.5
      line white M-18 55l5-4M12 55l5-4
  captain:
    covers: 64
    skin: *brim
    hat: |
      shape white M-35 58L-48 42C-36 24 34 20 50 38L36 58Z
      shade M-35 58L-48 42Q-20 50 8 48L36 50V58Z
      shape cloth M-36 54Q0 46 36 53V68H-36Z
      shape ink M-37 68Q2 58 38 67C30 80-22 82-37 68Z
      line gold M-34 64Q2 56 35 63
      shape gold M3 33l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1Z
      shine M6 68Q20 66 30 69Q20 73 6 68Z
  beret:
    covers: 58
    hat: |
      shape trim M-36 70C-58 68-58 46-34 35C-10 22 34 26 41 46Q42 55 35 60C10 54-16 58-36 70Z
      shade M-36 70C-52 68-56 56-50 48C-40 62 0 46 39 54L35 60C10 54-16 58-36 70Z
      bold M-2 28l-1-6
      shape gold O23 45 4
  cloche:
    covers: 72
    skin: *brim
    hat: |
      shape cloth M-41 74C-44 42-26 28 0 28S43 42 41 68L50 82C30 68-10 72-50 92Z
      shade M-41 74C-44 42-26 28 0 28C-22 38-26 58-24 81L-50 92Z
      shape trim M-42 65Q-4 52 40 56L41 66Q-4 62-42 76Z
      shape white M26 60C24 40 36 26 52 22C50 40 42 54 26 60Z
      shape gold O26 61 5
  flat-cap:
    covers: 64
    skin: *brim
    hat: |
      shape cloth M-37 72C-54 60-42 34-6 31C26 28 52 42 46 58L36 68Z
      shade M-37 72C-50 62-46 48-36 42C-34 56-10 58 44 58L36 68Z
      fine M2 33Q-16 40-22 56M2 33Q18 40 24 56M2 33V55
      shape cloth M-32 70C-14 56 26 56 42 68C28 78-10 73-32 70Z O2 31 4 2.5
  top-hat:
    covers: 62
    skin: *brim
    hat: |
      shape ink M-32 62L-36 12Q0 2 36 12L32 62Z
      flat trim M-32 46Q0 52 32 46V58H-32Z
      shine M16 10L25 12L23 46L16 47Z
      shape ink M-52 56Q0 66 52 56C50 76-50 76-52 56Z
  turban:
    covers: 200
    hat: |
      shape trim M-36 96C-52 70-48 36-14 26Q2 19 18 26C48 36 52 70 36 96C30 76 16 68 2 60C-12 68-30 76-36 96Z
      shade M-36 96C-52 70-48 36-14 26C-30 44-30 60-22 75Z
      fine M2 60C14 46 26 42 35 39M2 60C-10 52-22 44-33 38M12 65Q28 54 42 53M22 72Q34 66 44 68M-8 65Q-26 54-42 54M-20 73Q-32 66-44 69M-8 52Q4 36 22 28M-18 46Q-8 32 6 24
  headscarf:
    covers: 200
    hides: [whiskers]
    hat: |
      shape trim M0 32C-32 32-46 58-46 92C-46 118-42 134-36 146L-48 168C-24 194 26 194 48 168L36 146C42 134 46 118 46 92C46 58 32 32 0 32ZM2 61C20 62 31 76 31 96C31 124 18 144 2 144S-30 124-30 96C-30 76-16 62 2 61Z
      shade M0 32C-32 32-46 58-46 92C-46 118-42 134-36 146L-48 168Q-32 184-10 186Q-24 166-14 139C-24 130-30 114-30 96C-34 70-24 44 0 32Z
      fine M-30 74Q0 34 32 74M38 124C30 152 4 162-30 152M38 152C20 172-10 174-36 164
  space-helmet:
    back: shine O0 90 66 70
    hat: |
      line white O0 90 66 70
      bold white M30 36Q50 48 56 72M57 82v5
      shape brass M-40 146Q0 164 40 146L43 158Q0 178-43 158Z
      both flat ink O10 161 1.4 O29 157 1.4
  tricorn:
    covers: 64
    skin: *brim
    hat: |
      shape cloth M-32 48C-28 18 28 18 32 48Z
      shape dark M-66 54C-54 30-24 30 3 52C28 30 56 30 66 54C48 66 24 64 3 79C-20 64-48 66-66 54Z
      bold gold M-62 52C-50 34-24 34 3 56C28 34 52 34 62 52
      fine gold M3 57V75
      shape red O36 52 6
      shape white O36 52 2.5
  bicorne:
    covers: 64
    skin: *brim
    hat: |
      shape dark M-72 74C-52 58-42 20 0 20S52 58 72 74C40 66-40 66-72 74Z
      bold gold M-62 68C-46 52-38 25 0 25S46 52 62 68
      shape white O16 44 10
      shape red O16 44 6
      bold gold M16 44L12 66
  plumed:
    covers: 62
    skin: *brim
    hat: |
      shape white M14 46C0 14-44 8-68 44L-58 41L-62 54L-50 46L-50 56C-36 38-16 40 14 46Z
      shape cloth M-33 62C-34 22 28 18 34 54Z
      shape trim M18 52C4 24-30 22-52 44L-40 42L-42 50L-28 44L-28 51C-14 44 0 48 18 52Z
      shape cloth M-68 80C-52 58-20 62 6 57C30 52 46 40 54 28C72 52 40 70 4 73C-24 75-48 86-68 80Z
      shade M-68 80C-30 74 44 68 58 36C66 56 36 71 4 73C-24 75-48 86-68 80Z
      shape gold O19 52 5
  bandana:
    covers: 70
    hat: |
      shape trim M-36 78C-52 82-60 96-58 112C-48 104-42 96-39 86C-46 102-44 114-38 122C-34 108-34 94-34 82Z
      shape trim M-37 84C-44 52-28 35 0 35S42 52 36 78C20 64-14 64-37 84Z O-38 81 5
      shade M-37 84C-44 52-28 35 0 35C-20 44-24 60-22 74Z
      fine M-34 74C-14 54 18 54 36 66
      flat white O-10 48 2 O6 44 2 O20 50 2 O-22 56 2 O4 53 1.5 O29 57 1.5
  watch-cap:
    covers: 68
    hat: |
      shape trim M-36 62C-38 20 36 20 36 62Z
      shade M-36 62C-36 42-24 32-6 30Q-22 42-20 60Z
      shape trim M-39 60Q0 46 39 60L38 75Q0 62-38 75Z
      both fine M4 55v12M12 55v12M20 57v11M28 58v12M34 60v11
