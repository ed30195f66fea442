# Heads and their features. drawing.py explains the notation.
face:
  oval:
    outline: M-34 86C-36 56-22 42 0 42S36 56 34 86C34 104 31 120 22 133C15 143 8 146 2 146C-6 146-14 143-21 134C-31 121-34 104-34 86Z
    <<: &human
      neck: |
        shape skin M-17 120C-16 142-17 152-24 162L-30 200H30L23 162C16 152 15 142 16 120Z
        shade M-17 120H16V146C8 156-2 158-9 157L-4 200H-30L-24 162C-17 152-16 142-17 120Z
      ears: |
        both shape skin M32 92C37 84 43 88 41 98C40 106 37 112 31 111Z
        both fine M35 96Q39 92 38 99L35 104
        shade M-32 92C-37 84-43 88-41 98C-40 106-37 112-31 111Z
      skin: |
        blush O-17 110 9 6 O23 110 8 6
        shade M-42 40H-16C-25 54-27 70-24 82C-29 92-27 100-21 107C-27 116-22 134-5 154H-42Z
        shine M25 58C33 72 31 84 30 90C32 102 29 114 24 124L40 124V58Z
  square:
    outline: M-34 86C-36 56-22 42 0 42S36 56 34 86C35 100 34 114 31 126Q24 139 15 146Q3 150-10 146Q-22 139-30 128C-33 114-35 100-34 86Z
    <<: *human
    features: fine M0 140v4
  round:
    outline: M-34 86C-36 56-22 42 0 42S36 56 34 86C38 104 37 121 27 133C19 142 10 145 2 145C-8 145-18 142-27 133C-37 121-38 104-34 86Z
    <<: *human
  heart:
    outline: M-34 86C-36 56-22 42 0 42S36 56 34 86C35 100 33 113 25 125C18 136 9 144 3 144C-5 144-17 136-25 125C-32 113-35 100-34 86Z
    <<: *human
  long:
    outline: M-34 86C-36 56-22 42 0 42S36 56 34 86C35 98 31 106 30 116C28 132 18 150 3 150C-12 150-27 134-29 118C-31 106-35 98-34 86Z
    <<: *human
    features: fine M24 109Q20 114 20 122
  broad:
    outline: M-34 86C-36 56-22 42 0 42S36 56 34 86C37 100 38 118 34 130C29 144 16 150 2 150C-14 150-29 144-34 130C-38 118-37 100-34 86Z
    <<: *human
    features: fine M-9 142Q0 146 9 142
  martian:
    <<: &martian
      hides: [eyes, nose, marks, hair, hair_color, whiskers, hat]
      outline: M-33 88C-46 50-30 18 0 18S46 50 33 88C35 102 28 110 24 118C19 134 11 152 3 152C-7 152-18 134-23 118C-28 110-35 102-33 88Z
      neck: |
        shape skin M-11 120C-9 146-11 158-24 166L-30 200H30L24 166C12 158 11 146 13 120Z
        shade M-11 120H13L12 152L-3 162L0 200H-30L-24 166C-11 158-9 146-11 120Z
      ears: |
        both shape skin M31 92L55 66C54 88 45 106 29 111Z
        both fine M36 99L48 81
      skin: |
        shade M-46 10H-8C-28 30-30 60-22 82C-28 94-24 102-14 110C-19 122-12 138-2 154H-46Z
        shine M14 22C34 38 34 64 27 84L46 84V20Z
      features: |
        both shape ink M6 97C9 88 19 85 28 86C26 96 17 101 6 97Z
        both flat gold O16.5 92.5 4.2 4.4
        both flat ink O16.5 92.5 1.2 3.6
        both fine M4 90Q2 102 4 112L1 115M26 104Q18 110 17 122
    front: |
      fine M3 22V70M-9 26Q-14 46-7 68M15 26Q20 46 13 68
      shape gold M3 66l4 6-4 7-4-7Z
  martian-soldier:
    <<: *martian
    front: |
      shape brass M-36 82C-48 48-32 14 0 14S48 48 36 82L30 70L16 68L3 82L-11 68L-28 70Z
      shade M-36 82C-48 48-32 14 0 14C-22 26-26 50-20 69L-28 70Z
      shape cloth M3 72L-5 30L3 2L11 30Z
      both fine M14 60Q26 44 20 24M23 62Q34 48 31 34
  martian-elder:
    <<: *martian
    back: |
      shape gold M-30 120L-66 84L-52 76L-66 46L-46 46L-46 16L-26 24L-18 0L0 10L18 0L26 24L46 16L46 46L66 46L52 76L66 84L30 120Z
      both fine M30 90L52 76M30 60L46 46M18 40L26 24
    front: |
      fine M-15 56Q3 50 21 56M-17 64Q3 58 23 64M-18 102Q-12 105-5 102M11 102Q18 105 24 102
      shape white M-3 140Q3 137 9 140L3 170Z
      shape red O3 40 4 6
  insect:
    hides: [eyes, nose, marks, hair, hair_color, whiskers, hat, eyewear, expression]
    outline: M-40 84C-42 56-22 44 0 44S42 56 40 84C38 108 20 122 13 142H-11C-20 122-38 108-40 84Z
    neck: &stalk |
      shape skin M-13 120L-15 158L-26 166L-30 200H30L26 166L15 158L13 120Z
      shade M-13 120H13V152L-3 158L0 200H-30L-26 166L-15 158Z
      fine M-14 152Q0 158 14 152M-15 160Q0 166 15 160
    ears: |
      both bold M8 48C10 26 22 16 40 22
      both shape glow O42 23 5
    skin: &flank |
      shade M-60 10H-12C-30 40-30 70-26 90C-28 112-18 134-4 160H-60Z
      shine M22 40C36 60 36 84 32 104L60 104V40Z
    front: |
      both shape gold M10 92C8 72 22 60 36 64C50 70 48 96 34 104C24 108 12 104 10 92Z
      both shade M10 92C22 100 38 94 44 76C47 88 42 100 34 104C24 108 12 104 10 92Z
      both fine M15 76L38 101M24 67L44 88M12 94L38 66M22 103L45 78
      flat white O-23 75 4 3 O33 75 4 3
      fine M0 48V104M-11 114Q0 108 11 114M-9 122Q0 117 9 122
      both shape white M17 124C25 138 17 152 3 155C9 146 10 138 7 130Z
      flat ink O0 58 2 O-6 65 2 O6 65 2
  tentacled:
    hides: [eyes, nose, marks, hair, hair_color, whiskers, hat, expression]
    outline: M-34 96C-56 62-38 22 0 22S56 62 34 96C38 110 30 124 22 130H-22C-30 124-38 110-34 96Z
    neck: *stalk
    skin: *flank
    front: |
      both shape skin M20 116C22 138 32 152 46 148C54 144 52 134 45 135C48 142 36 144 33 112
      both shape skin M8 120C8 146 14 168 28 170C36 170 38 161 32 158C30 166 20 160 21 120
      shape skin M-7 122C-9 146-4 160-8 172C-10 180 2 182 4 172C8 156 6 142 7 122
      shade O-14 46 6 4 O8 38 4 3 O20 54 6 5 O-2 60 3 O-26 64 3
    features: |
      both shape gold O16 94 10 8.5
      both flat ink M10 92h12v4h-12Z
      both shape skin M4 92C8 80 24 80 28 92Q16 86 4 92Z
      both fine M8 106Q16 110 25 105
  saurian:
    hides: [eyes, nose, marks, hair, hair_color, whiskers, expression]
    outline: M-35 86C-36 58-22 44 0 44S36 58 35 86C44 100 42 120 32 132C24 144 14 149 2 149S-24 144-32 132C-42 120-44 100-35 86Z
    neck: &thick |
      shape skin M-26 120L-30 164L-34 200H34L30 164L26 120Z
      shade M-26 120H26L27 146Q6 162-10 158L-8 200H-34L-30 164Z
    ears: |
      both shape trim M30 66L58 56L52 76L68 86L54 98L62 118L36 122Z
      both fine M36 82L52 76M40 98H54
    skin: *flank
    crown: shape trim M-5 62L-7 42L2 22L10 42L8 62L2 70Z
    features: |
      both shape gold M9 95C12 85 23 84 29 89C27 99 17 101 9 95Z
      both flat ink O19 92 1.6 5.5 O6 112 1.8 2.6
      both bold M6 93Q16 80 31 86
      both shape white M17 129l3 8 3-10Z
      bold M-32 119Q-24 130 0 131T32 119
      both fine M6 98Q12 108 13 116M22 106q3 4 6 0M26 112q3 4 6 0M12 72q4 4 8 0M18 66q4 4 8 0M0 140h9
  automaton:
    hides: [eyes, nose, marks, hair, hair_color, whiskers, expression]
    outline: M-34 80C-34 54-20 42 0 42S34 54 34 80V122L20 146H-18L-34 122Z
    neck: *stalk
    ears: |
      both shape brass M33 82H43V110H33Z
      both line M43 96H50V60
      both shape red O50 57 4
    skin: *flank
    features: |
      both shape brass O14 93 11
      both shape glow O14 93 6.5
      flat white O-12 91 2 O16 91 2
      shape ink M-15 121H15L12 135H-12Z
      line white M-8 123v10M-3 123v10M3 123v10M8 123v10
      fine M-36 74H31M0 44V74M-36 113H-18M18 113H31
      shape brass M0 99L5 114H-5Z
      both flat ink O8 68 1.3 O20 68 1.3 O24 120 1.3
  wolf:
    hides: &furred [eyes, nose, marks, hair, hair_color, whiskers, expression]
    outline: M0 46C20 46 34 56 38 78L52 100L43 102L52 118L39 118L41 132L24 132L12 150H-8L-24 132L-41 132L-39 118L-52 118L-43 102L-52 100L-38 78C-34 56-20 46 0 46Z
    neck: *thick
    ears: |
      both shape skin M12 50L40 18C48 38 46 60 37 78Z
      both flat ink M24 52L38 33C41 44 40 54 36 64Z
    skin: *flank
    features: |
      shape white M0 92C6 104 18 112 18 128C16 144 8 151 0 151S-16 144-18 128C-18 112-6 104 0 92Z
      both shape gold M9 96Q15 86 27 87Q23 99 9 96Z
      both flat ink O17 92 2.6 M5 98Q10 80 30 83Q14 86 8 98Z
      shape ink M-8 117Q0 113 8 117Q7 125 0 127Q-7 125-8 117Z
      both line M0 127v5Q8 138 16 130
      both shape white M8 135l2 8 4-10Z
      both fine M4 60L7 74M14 62L15 72M26 104L34 112M24 114L30 122
  cat:
    hides: *furred
    outline: M0 48C24 48 38 60 40 84L49 106L43 108L46 120C34 134 20 146 2 146S-34 134-46 120L-43 108L-49 106L-40 84C-38 60-24 48 0 48Z
    neck: *thick
    ears: |
      both shape skin M16 52C22 34 38 28 46 34C51 46 47 62 38 74Z
      both flat ink M27 53Q33 41 41 41Q43 52 37 62Z
    skin: *flank
    features: |
      both flat ink M0 50L3 62L0 78ZM8 58Q20 58 26 68Q16 63 8 63ZM7 70Q16 69 22 76Q14 73 7 74ZM39 98L25 106L40 104ZM38 112L26 115L36 118Z
      both shape gold M8 97C10 87 20 85 28 88C26 98 18 101 8 97Z
      both flat ink O17.5 92.5 2 5
      shape white O0 135 10 8
      both shape white M11 128C12 142 13 152 10 160C18 152 19 138 18 126Z M0 116C10 110 21 116 20 125C18 134 5 135 0 127Z
      shape ink M-8 111H8L0 121Z
      both fine M7 98L8 110M14 122L48 126M14 126L44 136
  bird:
    hides: *furred
    outline: M0 48C12 48 22 50 28 52L48 36C48 52 44 62 41 68C52 100 42 132 18 146L10 143L1 152L-9 143L-18 146C-42 132-52 100-41 68C-44 62-48 52-48 36L-28 52C-22 50-12 48 0 48Z
    neck: *thick
    skin: *flank
    features: |
      both shape white M0 90C10 72 36 72 37 96C37 116 16 126 0 116Z
      both shape gold O17 95 9.5
      both flat ink O17 95 5 M0 96Q12 76 40 72Q18 84 0 96Z
      flat white O-15 93 1.6 O19 93 1.6
      shape brass M0 98C10 104 8 120 0 132C-8 120-10 104 0 98Z
      both fine M10 130l4 5 4-6M22 124l4 4 3-6M4 62l4 5 4-5M0 72l3-4
eyes:
  steady:
    features: |
      shade M-3 88Q-12 84-23 89L-22 93L-5 96Z
      both flat white M6.5 94.5Q13 87 22 93.5Q15 99 6.5 94.5Z
      flat iris O-13.5 93.2 3.5 O14.8 93.2 3.5
      both flat ink M5.5 95Q12 84.5 23.5 93.5Q13 88.5 5.5 95Z
      both fine M11 97.5Q17 98.3 21 95.5
      flat white O-12.3 92.4 1 O16 92.4 1
  wide:
    features: |
      both flat white M7 95C8 87 20 86 22 94C19 99.5 11 99.5 7 95Z
      flat iris O-14 93.3 4 O15 93.3 4
      both flat ink M6 95.5C7 85 20 84 23.5 94.5C18 87.5 10 88 6 95.5Z
      both fine M11 98.7Q17 99.5 21 96
      flat white O-12.6 92 1.2 O16.4 92 1.2
  almond:
    features: |
      both flat white M6.5 95Q13 87.5 22.5 92.5Q16 99 6.5 95Z
      flat iris O-13.8 93.3 3.5 O14.8 93.3 3.5
      both flat ink M5.5 96Q11 85.5 24 92Q13 89 5.5 96Z
      both fine M11 97.5Q17 98 21 95
      flat white O-12.6 92.6 1 O16 92.6 1
  hooded:
    features: |
      both shade M5 93Q12 83 23 91V94Z
      both flat white M7 94Q14 90 22 94Q15 99 7 94Z
      flat iris O-12.5 94.2 3.1 O16 94.2 3.1
      both flat ink M6 94.5Q13 87.5 23.5 94.5Q14 91.7 6 94.5Z
      both fine M10 100Q16 101.5 21 98
      flat white O-11.4 93.8 .8 O17.1 93.8 .8
  lashes:
    features: |
      both shade M6 93Q12 82 23 89V92Z
      both flat white M6.5 95Q13 87 22 93Q15 100 6.5 95Z
      flat iris O-13.5 93.4 3.8 O14.8 93.4 3.8
      both flat ink M5.5 95.5C9 86 17 87 22 90L27 88Q25 94 21 94.5Q13 87.5 5.5 95.5Z
      both fine M12 98Q18 98.3 21.5 94.5
      flat white O-12.2 92.6 1.1 O16.2 92.6 1.1
nose:
  straight:
    features: |
      shade M-3 92C-2 102-5 108-7 112L1 118L6 114L-1 112C1 104 0 98-3 92Z
      line M3 97L7 111Q6 114 2 115M-6 112Q-5 114-2 114
  small:
    features: |
      shade M-2 100Q-3 108-6 111L1 116L5 113L-1 111Z
      line M4 106Q7 111 2 113.5M-4.5 112L-2 113
  wide:
    features: |
      shade M-3 95C-3 104-7 107-9 112L0 118L8 114L-2 111C0 104 0 100-3 95Z
      line M6 107C11 110 10 114 6 114Q1 117-4 114C-9 115-10 110-7 108
      shine O2 109 2.6 1.8
  strong:
    features: |
      shade M-3 90C-1 100-6 108-8 113L1 119L7 115L-1 113C2 104 1 96-3 90Z
      line M2 93C6 100 6 104 8.5 112Q7 116 2 116M-6 110Q-9 114-3 115
expression:
  resolute:
    mouth: |
      flat lip M-11 126Q-4 121 0 123Q4 121 11 126Q6 132 0 132T-11 126Z
      line M-11.5 126.5Q0 125 11.5 126.5
      shade M-6 134Q0 135 6 134Q0 139-6 134Z
    brows: both flat brow M5 86.5L6 82.5Q17 78.5 26 84Q17 82.5 5 86.5Z
  smile:
    mouth: |
      flat lip M-12 124Q-4 122 0 123.5Q4 122 12 124Q7 132.5 0 132.5T-12 124Z
      line M-13 123Q0 130.5 13 123
      shine O1 130 3 .9
    brows: both flat brow M6 83.5L6.5 80.5Q17 76 25.5 84Q16 79.5 6 83.5Z
  grin:
    mouth: |
      flat lip M-14 122Q0 121.5 14 122Q9 135 0 135T-14 122Z
      shape white M-13 122.5Q0 126 13 122.5Q8 131 0 131T-13 122.5Z
      both fine M12 117Q16 119 16.5 124
    brows: both flat brow M6 83L6.5 79.5Q17 75 26 83Q16 79 6 83Z
  wry:
    mouth: |
      flat lip M-10 126Q-3 122 1 123Q5 121 12 123Q8 131.5 1 131.5Q-5 132-10 126Z
      line M-10.5 126Q3 128 13 122.5
      fine M13 120Q15.5 122 15 125
    brows: flat brow M6 82L6.5 79Q16 71 25.5 80Q16 75.5 6 82ZM-5 87L-6 83.5Q-17 80.5-26 85Q-17 84-5 87Z
  serene:
    mouth: |
      flat lip M-10 125.5Q-4 119.5 0 122.3Q4 119.5 10 125.5Q6 133 0 133T-10 125.5Z
      line M-10.5 125.3Q-4 126 0 126.6Q4 126 10.5 125.3
      shine O1 129.7 3 1
    brows: both flat brow M6 82.5L6.5 80.7Q17 75 25.5 84Q17 77.7 6 82.5Z
  stern:
    mouth: |
      flat lip M-11 128Q-4 122 0 123.5Q4 122 11 128Q0 133-11 128Z
      line M-12 128.5Q0 123.5 12 128.5
      shade M-7 133Q0 132 7 133Q0 138-7 133Z
    brows: |
      both flat brow M4 89L5 84.5Q16 79 27 81.5Q16 83.5 4 89Z
      fine M-1.5 80v5M2 80v4
  scheming:
    mouth: |
      flat lip M-13 122Q0 125 14 121Q8 132 0 132T-13 122Z
      line M-14 121.5Q0 132 15 120
      both fine M13 117Q17 119 17 123
    brows: both flat brow M4 89L5 85.5L20 76.5L27 82L20 80Z
  startled:
    mouth: |
      flat lip O0 127.5 7.5 6.5
      flat ink O0 127 4.8 3.4
    brows: both flat brow M5 79.5L5.5 76Q16 74 25 83Q15 78 5 79.5Z
marks:
  none: {}
  freckles:
    features: both shade O12 105 1.1 O17 107 1.1 O21 104 1.1 O23 109 1.1 O14 110 1.1 O7 103 1
  scar:
    features: |
      line lip M22 99L16 119
      fine M17.5 104l5 2M16 110l5 2
  lined:
    features: |
      fine M-14 71Q0 68 14 71M-10 75Q0 73 10 75
      both fine M24 95l4 2M10 102Q16 104 22 100M10 113Q16 119 17 129
  earrings:
    jewels: both line gold O37 116 5 6
  lipstick:
    colors: {lip: "#b3202a"}
    jewels: both shape white O36 112 2.8
  beauty-spot:
    colors: {lip: "#8e1f3a"}
    features: flat ink O18 116 1.2
whiskers:
  none: {}
  stubble:
    skin: shade M-40 104C-26 112-18 122-10 119Q3 114 15 119C24 122 28 112 40 104V160H-40Z
  pencil:
    moustache: both flat brow M1 118Q8 117.5 14 123Q7 121 1 121Z
  moustache:
    moustache: both shape hair M0 117C7 114 14 118 16 126C10 124 4 124 0 121.5Z
  handlebar:
    moustache: both shape hair M0 117.5C8 113 13 122 19 120Q23 118 22 113C28 122 20 127 12 125Q4 124 0 121Z
  goatee:
    moustache: |
      both shape hair M0 117.5C7 115 13 119 18 123C11 124 4 123 0 121Z
      shape hair M-4 134H4L5 139L11 138C10 150 5 156 0 160C-5 156-10 150-11 138L-5 139Z
  beard:
    beard: |
      shape hair M-35 96L-31 97C-29 112-22 119-13 119L-10 132Q3 140 15 132L18 119C26 118 30 110 31 97L35 96C41 122 36 140 24 149Q3 164-22 149C-36 140-41 122-35 96Z
      both fine sheen M28 122Q28 133 22 140M15 140L12 149M4 143V152
    moustache: &full both shape hair M0 116.5C8 114 15 118 17 128C11 123 4 124 0 121.5Z
  long-beard:
    beard: |
      shape hair M-35 96L-31 97C-29 112-22 119-13 119L-10 132Q3 139 15 132L18 119C26 118 30 110 31 97L35 96C43 124 38 146 27 160L25 155C20 168 12 176 2 182C-8 176-18 168-23 156L-26 161C-38 146-43 124-35 96Z
      both fine sheen M29 122Q31 138 24 148M17 140Q18 152 12 163M6 144Q8 158 3 170
    moustache: *full
  sideburns:
    beard: |
      both shape hair M35 86L30 88C30 104 26 112 19 119C20 128 26 133 31 133C39 122 39 104 35 86Z
      both fine sheen M33 108Q32 118 27 125
eyewear:
  none: {}
  spectacles:
    lenses: |
      both shine O14.5 94 10
      both line O14.5 94 10
      line M-4.5 92Q0 89 4.5 92M24.5 92L31 90M-24.5 92L-37 90
  half-moons:
    lenses: |
      both shine M5 96H25C24 107 6 107 5 96Z
      both line brass M5 96H25C24 107 6 107 5 96Z
      line brass M-5 96Q0 92 5 96M25 96L31 91M-25 96L-37 91
  monocle:
    lenses: |
      shine O14.5 94 9.5
      bold gold O14.5 94 9.5
      fine O14.5 94 11
      fine gold M24 99C32 120 22 146 32 168
  eyepatch:
    lenses: |
      line M-37 102L-22 92M-7 88L28 68
      shape ink M-24 89Q-14 85-5 88C-4 106-24 107-24 89Z
  goggles:
    lenses: |
      shape leather M-38 89H32V98H-38Z
      both shape brass O14.5 93.5 12.5 11.5
      both shape glass O14.5 93.5 9 8
      flat iris O-14 94 3.2 O15 94 3.2
      line white M-20 92l4-3M9 92l4-3
  mask:
    lenses: |
      both flat ink M0 88C10 82 24 82 34 84C34 100 24 105 14 104Q5 103 0 98Z
      both flat white M7 94.5Q14 87.5 22 92.5Q16 99 7 94.5Z
      flat iris O-14 93.4 3.2 O15 93.4 3.2
