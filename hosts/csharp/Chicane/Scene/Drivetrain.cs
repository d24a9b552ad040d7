#nullable enable
using System;

namespace Chicane.Scene
{
    /// <summary>Turns controls into what wheel colliders take.</summary>
    [Serializable]
    public sealed class Drivetrain
    {
        /// <summary>What the engine gives, in m/s².</summary>
        public float EnginePower = 6;

        /// <summary>What the brakes give, in m/s².</summary>
        public float BrakePower = 9;

        /// <summary>The angle of the wheels at full lock, in degrees.</summary>
        public float SteeringLock = 30;

        /// <summary>In degrees, positive to the right.</summary>
        public float SteerAngle(Controls controls) => Axes.Mirrored(controls.Steer) * SteeringLock;

        /// <summary>In newton metres, for one of so many driven wheels.</summary>
        public float MotorTorque(Controls controls, float mass, float radius, int wheels) =>
            controls.Throttle * EnginePower * mass * radius / wheels;

        /// <summary>In newton metres, for one of so many wheels.</summary>
        public float BrakeTorque(Controls controls, float mass, float radius, int wheels) =>
            controls.Brake * BrakePower * mass * radius / wheels;
    }
}
