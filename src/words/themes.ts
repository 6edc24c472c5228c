// Word lists to play with, or to try the generator on.
import { capitalized } from "../common/text.ts";

const list = (words: string): readonly string[] => words.split(",").map((word) => word.trim());

export const THEMES = {
  animals: list(`badger, beaver, bison, camel, cheetah, cobra, coyote, donkey, eagle, elephant,
    falcon, ferret, flamingo, fox, gecko, giraffe, goose, gorilla, hamster, hedgehog, heron, hyena,
    iguana, jaguar, kangaroo, koala, lemur, leopard, llama, lynx, magpie, meerkat, moose, ostrich,
    otter, panda, parrot, peacock, penguin, rabbit, raccoon, raven, sloth, squirrel, tiger,
    tortoise, toucan, weasel, wolf, wombat, yak, zebra`),
  garden: list(`acorn, basil, beetle, blossom, branch, bucket, bulb, clover, compost, crocus, daisy,
    fence, fern, fountain, gravel, harvest, hedge, hose, ivy, lavender, lawn, lilac, meadow, mint,
    moss, mulch, nectar, nettle, orchid, pebble, petal, pollen, pond, poppy, pumpkin, rake, robin,
    root, seedling, shed, snail, spade, sprout, thistle, thorn, trellis, trowel, tulip, violet,
    weed, willow, worm`),
  kitchen: list(`apron, bake, batter, blender, boil, bowl, bread, butter, cheese, chop, cinnamon,
    colander, dough, flour, fork, fridge, garlic, ginger, grater, honey, jug, kettle, knead, ladle,
    lemon, napkin, noodle, nutmeg, olive oil, onion, oven, pancake, pastry, pepper, plate, recipe,
    roast, salad, saucepan, sieve, simmer, soup, spatula, spoon, sugar, teapot, toaster, tomato,
    vanilla, vinegar, whisk, yeast`),
  music: list(`alto, anthem, ballad, banjo, baton, beat, blues, bugle, cello, choir, chord, chorus,
    clarinet, clef, concert, cymbal, drum, duet, encore, fiddle, flute, fugue, gong, guitar, harmony,
    harp, hymn, jazz, lullaby, lyric, melody, oboe, octave, opera, organ, piano, pitch, quartet,
    reggae, rhythm, scale, sitar, solo, sonata, soprano, tempo, tenor, trombone, trumpet, ukulele,
    violin, waltz`),
  ocean: list(`anchor, anemone, atoll, barnacle, beach, buoy, clam, coast, compass, coral, crab,
    current, diver, dolphin, eel, ferry, fjord, gull, herring, iceberg, island, kelp, lagoon, limpet,
    lobster, mackerel, manatee, mussel, narwhal, octopus, oyster, pearl, plankton, puffin, reef,
    sailor, salmon, seahorse, seal, shark, shell, shrimp, sponge, squid, starfish, tide, trench,
    turtle, urchin, walrus, wave, whale`),
  space: list(`asteroid, aurora, axis, big bang, capsule, cluster, comet, corona, cosmos, crater,
    dust, dwarf, Earth, eclipse, equinox, galaxy, gravity, halo, helium, horizon, Jupiter, lander,
    launch, lunar, Mars, Mercury, meteor, Milky Way, moon, nebula, Neptune, nova, orbit, Orion,
    photon, planet, Pluto, probe, pulsar, quasar, rocket, rover, Saturn, shuttle, solar, solstice,
    star, Titan, Uranus, vacuum, Venus, zenith`),
} as const;

export type Theme = keyof typeof THEMES;

export const THEME_NAMES = Object.keys(THEMES) as Theme[];

export function themeTitle(theme: Theme): string {
  return capitalized(theme);
}
