import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { memoryView } from "../../testing/fixtures.ts";
import { vaultOver } from "../../vault/vault.ts";
import { SCRIPTS } from "./language-table.ts";
import { LanguageGuesser, wordStem } from "./languages.ts";
import { wordsOf } from "./words.ts";

/** A note, and questions that use its words in other forms. */
const SAMPLES = {
  en: ["The bees were swarming in the orchard, and we did not die.", "why do they swarm"],
  de: [
    "Die Verträge für das Haus liegen in der Küche und sind nicht unterschrieben.",
    "Wo ist der Vertrag?",
    "Häuser",
    "Küchentisch",
  ],
  fr: [
    "Les dérivées mesurent la pente d'une courbe et ne sont pas dans le cœur du cours.",
    "derivee",
    "coeur",
    "mesurer",
  ],
  es: ["Las canciones de la abuela se guardan en el armario con los discos y una carta.", "¿dónde está la canción?"],
  pt: ["As chaves do carro não estão na gaveta, mas em cima da mesa com os óculos.", "onde está a chave", "oculos"],
  it: ["Le biciclette sono nel cortile della scuola e non hanno il lucchetto che serve.", "dove è la bicicletta"],
  nl: ["De boeken van mijn zus liggen op zolder en zijn niet te koop.", "waar is het boek"],
  sv: ["Båtarna ligger vid bryggan och de är inte till salu för att vi ska segla.", "var är båten"],
  fi: ["Avaimet ovat talossa, mutta ovi ei ole auki ja se on lukossa.", "talon"],
  tr: ["Kitaplarımız İzmir'de bir rafta duruyor ve bu yüzden çok tozlu ama sağlam.", "kitap", "IZMIR"],
  pl: ["Rachunki za prąd są w szufladzie, ale nie wiem, czy to już wszystko.", "gdzie jest rachunek", "prad"],
  vi: ["Tôi đã mua một chiếc xe đạp và nó rất nhẹ cho những chuyến đi.", "xe dap"],
  ru: ["Ёлки растут у реки, и мы не рубим их, as the rangers told us.", "где елка", "ranger"],
  uk: ["Квитки на потяг лежать у шухляді, але вони вже не дійсні, бо це було давно.", "квитками"],
  el: ["Τα βιβλία είναι στο ράφι του γραφείου.", "ΒΙΒΛΙΩΝ"],
  ar: ["ذهب الطلابُ إلى المكتبة والحديقة في الصباح.", "أين مكتبه؟", "حديقة"],
  he: ["המַפְתֵּחַ נמצא במגירה של השולחן.", "איפה המגירה", "מפתח"],
  hi: ["किताबें अलमारी में रखी हैं।", "किताब कहाँ है"],
  th: ["กุญแจบ้านอยู่ในลิ้นชักของโต๊ะทำงาน", "กุญแจอยู่ที่ไหน"],
  zh: ["护照放在书房的抽屉里，用iPhone拍了照片。", "我的护照在哪里？", "ｉｐｈｏｎｅ"],
  ja: ["コーヒー豆は冷蔵庫に保存します。", "コーヒーはどこですか", "ｺｰﾋｰ"],
  ko: ["여권은 서랍에 보관되어 있습니다.", "여권이 어디에"],
};

const vault = vaultOver(
  memoryView(Object.fromEntries(Object.values(SAMPLES).map(([text], n) => [`${n}.md`, text]))),
  {},
);

for (const [code, [text, ...questions]] of Object.entries(SAMPLES)) {
  test(`a note in "${code}" is found among those in other languages`, async () => {
    for (const query of questions) {
      for (const form of ["NFC", "NFD"]) {
        assert.equal((await vault.searchPassages({ query: query.normalize(form) })).results[0]?.text, text, query);
      }
    }
  });
}

test("a sentence is enough to tell the languages of one script apart", () => {
  const guesser = new LanguageGuesser();
  const unusual = SCRIPTS.flatMap(({ languages }) => languages.slice(1).map(({ code }) => code));
  for (const [code, [text]] of Object.entries(SAMPLES)) {
    const guessed = guesser.guess([wordsOf(text)]).map((language) => language.code);
    assert.deepEqual(guessed, unusual.includes(code) ? [code] : [], code);
  }
});

test("every stemmer gives a stem for any word", async () => {
  const letters = Array.from({ length: 0xc00 }, (_, code) => String.fromCharCode(code)).filter((one) =>
    /\p{Ll}|\p{Lo}|\p{M}/u.test(one),
  );
  for (const { letter, languages } of SCRIPTS) {
    const own = letters.filter((one) => letter.test(one)).slice(0, 70);
    const random =
      own.length > 0
        ? await fc.sample(fc.string({ unit: fc.constantFrom(...own), minLength: 1 }), { seed: 17, numRuns: 200 })
        : [];
    for (const language of languages) {
      for (const word of [...random, ...wordsOf(language.stopWords.join(" ")), "constructor"]) {
        assert.match(wordStem(word, language), /^\S+$/, `${language.code} ${word}`);
      }
    }
  }
});
