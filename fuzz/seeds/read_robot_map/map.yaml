image: map.pgm
mode: trinary
resolution: 0.5
origin: [-3.0, -2.5, 0.1]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
