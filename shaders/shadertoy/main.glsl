// What comes after a Shadertoy file. Its macros are still in force, so every name here is the game's own.

layout(location = 0) out vec4 result_of_the_game;

void main() {
    vec4 color_of_the_game = vec4(0.0, 0.0, 0.0, 1.0);
    vec2 position_of_the_game = begin_of_the_game();
    mainImage(color_of_the_game, position_of_the_game);
    result_of_the_game = finish_of_the_game(color_of_the_game);
}
