/* The MPS2 board has megabytes. This is what an nRF52840 has. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 1M
  RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
