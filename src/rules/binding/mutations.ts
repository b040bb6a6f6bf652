import { gameTable } from "../../engine/game.ts";
import type { Table } from "../../tables/table.ts";

const GRAB = "After a hit, a foe no bigger than you takes that damage every round until it saves.";

export const extraArms: Table = gameTable(
  { collection: "binding", id: "binding-arms", name: "Extra Arms", die: "1d6" },
  [
    [3, "One extra arm"],
    [5, "Two extra arms"],
    [6, "Four extra arms"],
  ],
);

export const mutations: Table = gameTable(
  {
    collection: "binding",
    id: "binding-mutations",
    name: "Mutations",
    // A d100, halved and rounded up.
    die: "(1d100 + 1) ÷ 2",
  },
  [
    [
      1,
      "Coloration",
      "Your hair, eyes or skin, or several of them, turn an unnatural colour, which may shift with time.",
    ],
    [
      2,
      "Snake Hair",
      "Your hair is serpents, 3 feet long, giving you 3 bites for 1d2−1 each. Make a reaction roll when anyone is within 3 feet: if it goes badly, they strike unbidden.",
    ],
    [
      3,
      "Prehensile Hair",
      "Your hair grows to 4 feet and can lift 1/6 of your weight. You can hang from it, or use it clumsily for tasks such as opening a door.",
    ],
    [
      4,
      "Elemental Hair",
      "In place of hair you have strands of heatless flame, smoke, fog, water, ice, light or darkness.",
    ],
    [5, "Transparent Skin", "Anyone can see your organs, muscles and blood vessels."],
    [6, "Mirror Skin", "Your skin serves as a lumpy, second-rate mirror."],
    [7, "Glowing Skin", "You shine like a bright candle, in a 5' radius."],
    [8, "Slimy Skin", "When you are naked, nobody can keep hold of you. You slip easily through tight gaps."],
    [9, "Fur Coat", "Thick fur covers you: +1 AC."],
    [10, "Feathers", "Feathers cover you: +1 AC."],
    [11, "Thick Hide", "Your skin turns tough and ugly, like packed warts or a rhino's hide: +2 AC."],
    [12, "Scales", "Hard scales cover you: +3 AC, and −30' to your move."],
    [13, "Suckers", "Suckers sprout on your hands, feet, elbows and knees. You climb at 60'."],
    [
      14,
      "Bulbous Eyes",
      "Your eyes are huge. Lights reach twice as far for you, and your long-range missile attacks are at +1.",
    ],
    [
      15,
      "Stalks",
      "Your eyes sit on stalks 1 foot long, so you can peek round corners with less risk of being seen.",
    ],
    [
      16,
      "Third Eye",
      "You grow a third eye, and can use ESP, like the spell, once a day. It stares at whoever you are reading.",
    ],
    [17, "Transparent Eyes", "Your eye sockets seem to be empty."],
    [18, "Skull Eyes", "Eyes ring your head: +1 to your surprise rolls."],
    [19, "Hand Eyes", "The back of each hand has an eye. Your gauntlets need holes cut for them."],
    [20, "Immense Nose", "You follow a scent as well as a bloodhound."],
    [21, "Too Many Teeth", "You have a mouth like a manticore's, and bite for 1d10."],
    [
      22,
      "Proboscis",
      "Your mouth is a straw, 1 foot long. To eat, you bring up acid over your food and suck up the liquid. The acid does 1 damage a turn, and dissolves a meal in 1 turn.",
    ],
    [23, "Beak or Mandibles", "You bite for 1d6."],
    [
      24,
      "Hand Mouth",
      "Your face has no mouth, and each palm has one. To speak, you need holes cut in your gauntlets.",
    ],
    [25, "Cheshire Smile", "Your lips reach from one ear to the other."],
    [
      26,
      "Animal Head",
      "You have the head of an animal that suits you, sized to fit, with its bite and senses. You cannot speak normally, though some birds can mimic words.",
    ],
    [27, "Oversized Head", "You take +1 Intelligence, +1 Wisdom, −1 Constitution and −1 Charisma."],
    [
      28,
      "Stump Head",
      "Your head and neck are gone, and your face is a low bump on your torso. Ordinary helmets do not fit, and your surprise rolls are at −1.",
    ],
    [
      29,
      "Skull",
      "The skin, muscle and veins of your head turn clear, so that you look like a skull with eyes.",
    ],
    [30, "Gills", "You breathe water too."],
    [31, "Sinuous Neck", "You have a supple neck, 3 feet long."],
    [32, "Horns", "You grow horns or antlers, and headbutt for 1d4, or 2d4 on a charge."],
    [33, "Second Head", "You take +1 Intelligence, −1 Wisdom and −1 Charisma."],
    [
      34,
      "Tentacle Arms",
      `Your arms are 6 feet long: every weapon has reach, but they are too floppy to aim bladed or two-handed ones. You grab for 1d6. ${GRAB}`,
    ],
    [35, "Long Arms", "Every weapon has reach in your arms, now 6 feet long."],
    [
      36,
      "Shriveled Arms",
      "Your arms are stunted and feeble: −1 melee damage, and only the weapons a halfling could use.",
    ],
    [
      37,
      "Extra Arms",
      "[[Extra Arms]]. Every arm can use its own weapon. Attacks are at −2 for each weapon after the second.",
    ],
    [
      38,
      "Pincer",
      "One hand is a crab's pincer. It pinches for 1d10 if it is your main hand, or 1d6 if not.",
    ],
    [
      39,
      "Agile Fingers",
      "Your fingers are twice as long and bend freely, with extra joints or like tentacles.",
    ],
    [40, "Small Claws", "You attack with 2 claws for 1d3 each."],
    [41, "Slug", "Your legs merge into a slug's foot. You move at half your rate and trail slime."],
    [42, "Serpent", `Your legs merge into a snake's body: −30' to your move, and you grab for 2d6. ${GRAB}`],
    [43, "Fish", "Your legs merge into a fish's tail. You move at half your rate on land, and swim at 120'."],
    [44, "Digitigrade Legs", "You stand on your toes like a beast, which looks strange."],
    [45, "Long Legs", "Your legs are twice as long: +25% to your height and +30' to your move."],
    [46, "Hooves", "You kick for 1d6."],
    [47, "Hand-Feet", "Your feet can grasp. You move at half your rate, and climb at 60'."],
    [48, "Long Feet", "Your feet are webbed and twice as long. You swim at 30'."],
    [
      49,
      "Elephant Pads",
      "Your feet are like tree trunks. With a full move you trample a path 5' wide, for 1d3 to all in it who fail a save. Whoever saves may either dodge the damage or halt you.",
    ],
    [50, "Bird Feet", "You kick for 1d10."],
  ],
  { grantsDice: true },
);
