// SPDX-License-Identifier: GPL-2.0 OR GPL-3.0-only
/*
 * I2C bus 1 with the reference faceplate's two chips on it: an MCP23017 that carries the posts,
 * and an SSD1306. The rig works it through /sys/kernel/debug/faceplate:
 *
 *   red, black  the expander pin that each lead touches (GPA0 is 0, GPB0 is 8), or 255 for none
 *   oled        the display's memory, a byte for each column of each 8-row page
 *   oled_shows  Y once the display is powered, on, and the right way up
 */
#include <linux/debugfs.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/module.h>

enum { EXPANDER = 0x20, OLED = 0x3c };
enum { RED_LINE = 23, BLACK_LINE = 24, NO_PIN = 255 };
enum { IODIR = 0x00, IPOL = 0x02, GPPU = 0x0c, GPIO = 0x12, OLAT = 0x14, REGISTERS = 0x16 };
enum { COLUMNS = 128, PAGES = 8 };

static struct gpio_device *header;
static struct dentry *controls;
static u8 red = NO_PIN, black = NO_PIN;

static struct {
	u8 registers[REGISTERS], next;
} expander = { .registers = { 0xff, 0xff } };

static struct {
	u8 memory[PAGES][COLUMNS];
	u8 command[7], received;
	u8 column, first_column, last_column, page, first_page, last_page;
	bool paged, on, pump, columns_flipped, rows_flipped, shows;
} oled = { .last_column = COLUMNS - 1, .last_page = PAGES - 1, .paged = true };

static struct debugfs_blob_wrapper oled_memory = { oled.memory, sizeof(oled.memory) };

/* The expander pin, as a mask, that a lead is pulling low. */
static u16 pulled_low(unsigned int line, u8 pin)
{
	struct gpio_chip *chip = gpio_device_get_chip(header);
	bool low = chip->get_direction(chip, line) == GPIO_LINE_DIRECTION_OUT && !chip->get(chip, line);

	return low && pin < 16 ? BIT(pin) : 0;
}

static u8 expander_read(u8 address)
{
	const u8 *registers = expander.registers;
	int port = address & 1;
	u8 low, inputs, levels;

	if (address - port != GPIO)
		return registers[address];
	low = (pulled_low(RED_LINE, red) | pulled_low(BLACK_LINE, black)) >> (8 * port);
	inputs = registers[IODIR + port];
	/* A post without its pull-up floats, and reads low here. */
	levels = (registers[GPPU + port] & ~low) ^ registers[IPOL + port];
	return (levels & inputs) | (registers[OLAT + port] & ~inputs);
}

static void expander_message(struct i2c_msg *message)
{
	bool reading = message->flags & I2C_M_RD;
	int at = 0;

	if (!reading && message->len)
		expander.next = message->buf[at++] % REGISTERS;
	for (; at < message->len; at++) {
		if (reading)
			message->buf[at] = expander_read(expander.next);
		else
			expander.registers[expander.next] = message->buf[at];
		expander.next = (expander.next + 1) % REGISTERS;
	}
}

static int oled_arguments(u8 command)
{
	switch (command) {
	case 0x26: case 0x27:
		return 6;
	case 0x29: case 0x2a:
		return 5;
	case 0x21: case 0x22: case 0xa3:
		return 2;
	case 0x20: case 0x81: case 0x8d: case 0xa8: case 0xd3: case 0xd5: case 0xd9: case 0xda: case 0xdb:
		return 1;
	default:
		return 0;
	}
}

static void oled_command(u8 byte)
{
	const u8 *command = oled.command;

	oled.command[oled.received++] = byte;
	if (oled.received <= oled_arguments(command[0]))
		return;
	oled.received = 0;
	switch (command[0]) {
	case 0x00 ... 0x0f:
		oled.column = (oled.column & 0x70) | byte;
		break;
	case 0x10 ... 0x17:
		oled.column = (oled.column & 0x0f) | (byte & 7) << 4;
		break;
	case 0x20:
		oled.paged = byte == 2;
		break;
	case 0x21:
		oled.column = oled.first_column = command[1] % COLUMNS;
		oled.last_column = command[2] % COLUMNS;
		break;
	case 0x22:
		oled.page = oled.first_page = command[1] % PAGES;
		oled.last_page = command[2] % PAGES;
		break;
	case 0x8d:
		oled.pump = byte & 4;
		break;
	case 0xa0: case 0xa1:
		oled.columns_flipped = byte & 1;
		break;
	case 0xae: case 0xaf:
		oled.on = byte & 1;
		break;
	case 0xb0 ... 0xb7:
		oled.page = byte % PAGES;
		break;
	case 0xc0: case 0xc8:
		oled.rows_flipped = byte & 8;
		break;
	}
	/* The common modules are mounted so that both flips make the picture upright. */
	oled.shows = oled.on && oled.pump && oled.columns_flipped && oled.rows_flipped;
}

static void oled_data(u8 byte)
{
	oled.memory[oled.page][oled.column] = byte;
	if (oled.column != oled.last_column) {
		oled.column = (oled.column + 1) % COLUMNS;
		return;
	}
	oled.column = oled.first_column;
	if (!oled.paged)
		oled.page = oled.page == oled.last_page ? oled.first_page : (oled.page + 1) % PAGES;
}

static void oled_message(struct i2c_msg *message)
{
	int at = 0;

	while (at < message->len) {
		u8 control = message->buf[at++];
		/* Bit 7 means one byte and then another control byte; bit 6 means data. */
		int end = control & 0x80 ? min_t(int, at + 1, message->len) : message->len;

		for (; at < end; at++)
			(control & 0x40 ? oled_data : oled_command)(message->buf[at]);
	}
}

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	for (struct i2c_msg *message = messages; message < messages + count; message++) {
		if (message->addr == EXPANDER)
			expander_message(message);
		else if (message->addr == OLED && !(message->flags & I2C_M_RD))
			oled_message(message);
		else
			return -ENXIO;
	}
	return count;
}

static u32 functionality(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm algorithm = { .master_xfer = transfer, .functionality = functionality };
static struct i2c_adapter bus = { .owner = THIS_MODULE, .algo = &algorithm, .nr = 1, .name = "faceplate" };

static int __init faceplate_init(void)
{
	int error;

	header = gpio_device_find_by_label("pinctrl-bcm2711");
	if (!header)
		return -ENODEV;
	error = i2c_add_numbered_adapter(&bus);
	if (error) {
		gpio_device_put(header);
		return error;
	}
	controls = debugfs_create_dir("faceplate", NULL);
	debugfs_create_u8("red", 0600, controls, &red);
	debugfs_create_u8("black", 0600, controls, &black);
	debugfs_create_blob("oled", 0400, controls, &oled_memory);
	debugfs_create_bool("oled_shows", 0400, controls, &oled.shows);
	return 0;
}
module_init(faceplate_init);

MODULE_DESCRIPTION("Tradebench's reference faceplate, simulated");
MODULE_LICENSE("GPL");
